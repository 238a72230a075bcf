Feature: Bloodchief Ascension

  @proves:bloodchief-ascension
  Scenario: Two opponents who lost 1 life each are not enough
    Given the players are Alice, Bob and Carol
    And Alice controls "Bloodchief Ascension", 2 "Prodigal Sorcerer"
    When Alice activates "Prodigal Sorcerer" targeting Bob
    And Alice activates "Prodigal Sorcerer" targeting Carol
    And the stack resolves
    And the game advances to Alice's end step
    Then "Bloodchief Ascension" triggered 0 times
    And the stack is empty

  @proves:bloodchief-ascension
  Scenario: Nothing happens if the counters are gone by resolution
    Given Alice controls "Bloodchief Ascension", "Vampire Hexmage"
    And "Bloodchief Ascension" has 3 quest counters
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Bob casts "Shock" targeting Alice
    And the top of the stack resolves
    And Alice activates "Vampire Hexmage" targeting "Bloodchief Ascension"
    And the stack resolves
    Then Alice has priority
    And "Bloodchief Ascension" triggered 1 time
    And Bob has 20 life
