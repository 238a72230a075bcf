Feature: Aminatou's Augury

  Background:
    Given Alice has "Aminatou's Augury" in hand
    And Alice has {U}{U}{C}{C}{C}{C}{C}{C} in her mana pool

  @proves:aminatous-augury
  Scenario: Eight cards are exiled, and one land among them may enter even after a land play
    Given Alice's library is "Forest", "Swamp", 5 "Filler", "Shock", "Plains"
    And Alice has "Island" in hand
    And Alice has played 1 land this turn
    When Alice casts "Aminatou's Augury"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice is asked "choose" with options "Forest", "Swamp"
    When Alice answers "choose" with "Forest"
    Then Alice controls "Forest"
    And Alice has 7 cards in exile
    And Alice's library is "Plains"
    And Bob has 20 cards in library

  @proves:aminatous-augury
  Scenario: A land that is left can't be played, whatever else it is
    Given Alice's library is "Dryad Arbor", 7 "Filler"
    And Alice will answer "may" with no
    When Alice casts "Aminatou's Augury"
    And the stack resolves
    Then Alice has 8 cards in exile
    And Alice cannot play "Dryad Arbor" in exile

  @proves:aminatous-augury
  Scenario: One spell of each type is free, at the usual times and for this turn
    Given Alice's library is "Shock", "Lightning Bolt", "Grizzly Bears", "Sol Ring", "Crusade", "Saheeli Rai", "Divination", "Invasion of Zendikar", 9 "Filler"
    When Alice casts "Aminatou's Augury"
    And the stack resolves
    Then Alice can cast "Grizzly Bears" in exile
    And Alice can cast "Sol Ring" in exile
    And Alice can cast "Crusade" in exile
    And Alice can cast "Saheeli Rai" in exile
    And Alice can cast "Divination" in exile
    And Alice can cast "Invasion of Zendikar" in exile
    And Alice can cast "Shock" in exile
    And Bob cannot cast Alice's "Shock" in exile
    When Alice casts "Shock" targeting Bob
    Then Alice cannot cast "Grizzly Bears" in exile because of timing
    When the stack resolves
    Then Alice cannot cast "Lightning Bolt" in exile
    And Alice can cast "Grizzly Bears" in exile

  @proves:aminatous-augury
  Scenario: A spell of two types uses up the one that its caster names
    Given Alice's library is "Tarfire", "Shock", "Juggernaut", "Grizzly Bears", "Sol Ring", 3 "Filler"
    When Alice casts "Aminatou's Augury"
    And the stack resolves
    And Alice casts "Shock" targeting Bob
    And the stack resolves
    Then Alice can cast "Tarfire" in exile
    When Alice casts "Juggernaut"
    And Alice answers "mode" with 1
    And the stack resolves
    Then Alice can cast "Grizzly Bears" in exile
    And Alice cannot cast "Sol Ring" in exile

  @proves:aminatous-augury
  Scenario: Nothing can be cast in the next turn
    Given Alice's library is "Shock", 7 "Filler"
    When Alice casts "Aminatou's Augury"
    And the turn ends
    Then Alice has "Shock" in exile
    And Alice cannot cast "Shock" in exile
