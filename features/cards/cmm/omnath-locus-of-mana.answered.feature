Feature: Omnath, Locus of Mana

  @answered @model-labelled @proves:omnath-locus-of-mana
  Scenario: Omnath, Locus of Mana is 1/1
    Given Alice controls "Omnath, Locus of Mana"
    Then "Omnath, Locus of Mana" is 1/1
