Feature: Explorer's Scope

  @answered @model-labelled @proves:explorers-scope
  Scenario: Alice cannot use equip of Explorer's Scope because of cost
    Given Alice controls "Craw Wurm", "Explorer's Scope"
    Then "Explorer's Scope" has equip
    And Alice cannot use equip of "Explorer's Scope" because of cost

  @answered @model-labelled @proves:explorers-scope
  Scenario: Alice can use equip of Explorer's Scope
    Given Alice controls "Hill Giant", "Explorer's Scope", "Forest"
    Then Alice can use equip of "Explorer's Scope"
