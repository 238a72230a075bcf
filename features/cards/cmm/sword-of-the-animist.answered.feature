Feature: Sword of the Animist

  @answered @model-labelled @proves:sword-of-the-animist
  Scenario: Craw Wurm is 7/5
    Given Alice controls "Craw Wurm", "Sword of the Animist"
    And "Sword of the Animist" is attached to "Craw Wurm"
    Then "Craw Wurm" is 7/5

  @answered @model-labelled @proves:sword-of-the-animist
  Scenario: After Bob attacks with Savannah Lions, Sword of the Animist triggered 1 time
    Given it is Bob's precombat main phase
    And Alice controls "Sword of the Animist"
    And Bob controls "Savannah Lions"
    And "Sword of the Animist" is attached to "Savannah Lions"
    When Bob attacks with "Savannah Lions"
    Then "Sword of the Animist" triggered 1 time
    And Bob has priority

  @answered @model-labelled @proves:sword-of-the-animist
  Scenario: Alice cannot use equip of Sword of the Animist because of cost
    Given Alice controls "Savannah Lions", "Sword of the Animist", "Forest"
    Then Alice cannot use equip of "Sword of the Animist" because of cost

  @answered @model-labelled @proves:sword-of-the-animist
  Scenario: Alice can use equip of Sword of the Animist
    Given Alice controls "Scathe Zombies", "Sword of the Animist", 2 "Forest"
    Then Alice can use equip of "Sword of the Animist"
