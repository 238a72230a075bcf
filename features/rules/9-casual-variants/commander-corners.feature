Feature: Corners of the Commander variant

  @cr:903.3b @cr:903.9c
  Scenario: A melded commander is one, and only its own card goes home
    Given it is a Commander game
    And Alice controls "Graf Rats", "Midnight Scavengers"
    And "Graf Rats" is Alice's commander
    And Bob controls "Island"
    And Bob has "Unsummon" in hand
    And Alice will answer "may" with yes
    When combat ends
    And the game advances to Alice's precombat main
    And Alice attacks with "Chittering Host"
    And combat ends
    Then "Chittering Host" is a commander
    And Bob has 5 commander damage from "Chittering Host"
    When Bob casts "Unsummon" targeting "Chittering Host"
    And the stack resolves
    Then Alice has "Graf Rats" in the command zone
    And Alice has "Midnight Scavengers" in hand

  @cr:704.6d
  Scenario: A commander reaches the graveyard before its owner may move it
    Given it is a Commander game
    And Alice controls "Pia Nalaar"
    And "Pia Nalaar" is Alice's commander
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Bob casts "Shock" targeting "Pia Nalaar"
    And the top of the stack resolves
    Then Alice is asked "may"
    And Alice has "Pia Nalaar" in graveyard
    When Alice answers "may" with yes
    Then Alice has "Pia Nalaar" in the command zone

  @cr:702.124e
  Scenario: With two commanders, either is enough for an effect that asks for one
    Given it is a Commander game
    And Alice controls "Thunderfoot Baloth", "Pia Nalaar"
    And "Pia Nalaar" is Alice's commander
    And Alice has "Zada, Hedron Grinder" in the command zone
    Then "Pia Nalaar" is 4/4

  @cr:903.11a
  Scenario Outline: A companion with <what> ends in <zone>
    Given it is a Commander game
    And Alice has "<commander>" in the command zone
    And Alice controls 3 "Forest"
    And Alice has "Kaheera, the Orphanguard" as "companion" in sideboard
    And "companion" in sideboard is a companion
    When Alice takes the special action of "companion" in sideboard
    Then Alice has "companion" in <zone>

    Examples:
      | what                             | commander                   | zone      |
      | its commander's colors           | Tolsimir Wolfblood          | hand      |
      | a color that its commander lacks | Thalia, Guardian of Thraben | sideboard |
      | its commander's name             | Kaheera, the Orphanguard    | sideboard |
