Feature: The Infamous Cruelclaw

  @proves:the-infamous-cruelclaw
  Scenario: The Adventure of a land that was passed over can't be cast
    Given Alice controls "The Infamous Cruelclaw"
    And Alice has "Shock" in hand
    And Alice has "Jidoor, Aristocratic Capital", "Hill Giant" on top of her library
    When Alice attacks with "The Infamous Cruelclaw"
    And combat ends
    And Alice answers "may" with yes
    Then Alice has priority
    And Alice controls "Hill Giant"
    And Alice has "Shock" in graveyard
