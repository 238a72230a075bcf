Feature: Odric, Master Tactician

  @answered @model-labelled @proves:odric-master-tactician
  Scenario: After Alice attacks with Odric, Master Tactician, Savannah Lions, Craw Wurm, Odric, Master Tactician triggered 0 times
    Given Alice controls "Odric, Master Tactician", "Savannah Lions", "Craw Wurm"
    And Bob controls "Hill Giant"
    Then "Odric, Master Tactician" has first strike
    When Alice attacks with "Odric, Master Tactician", "Savannah Lions", "Craw Wurm"
    And combat ends
    Then "Odric, Master Tactician" triggered 0 times

  @answered @model-labelled @proves:odric-master-tactician
  Scenario: After Alice attacks with Craw Wurm, Scryb Sprites, Odric, Master Tactician, Merfolk of the Pearl Trident, Odric, Master Tactician triggered 1 time
    Given Alice controls "Odric, Master Tactician", "Merfolk of the Pearl Trident", "Craw Wurm", "Scryb Sprites"
    When Alice attacks with "Craw Wurm", "Scryb Sprites", "Odric, Master Tactician", "Merfolk of the Pearl Trident"
    And combat ends
    Then "Odric, Master Tactician" triggered 1 time
