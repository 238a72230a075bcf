Feature: Champion's Helm

  @answered @model-labelled @proves:champions-helm
  Scenario: Alice cannot use equip of Champion's Helm because of cost
    Given Alice controls "Air Elemental", "Champion's Helm"
    Then "Champion's Helm" has equip
    And Alice cannot use equip of "Champion's Helm" because of cost

  @answered @model-labelled @proves:champions-helm
  Scenario: Grizzly Bears does not have hexproof
    Given Alice controls "Grizzly Bears", "Champion's Helm"
    And "Champion's Helm" is attached to "Grizzly Bears"
    Then "Grizzly Bears" is 4/4
    And "Grizzly Bears" does not have hexproof

  @answered @model-labelled @proves:champions-helm
  Scenario: Alice can use equip of Champion's Helm
    Given Alice controls "Grizzly Bears", "Champion's Helm", "Forest"
    Then Alice can use equip of "Champion's Helm"

  @answered @model-labelled @proves:champions-helm
  Scenario: After Alice casts Champion's Helm and Alice uses equip of Champion's Helm, Isamaru, Hound of Konda has hexproof
    Given Alice controls 4 "Forest", "Isamaru, Hound of Konda"
    And Alice has "Champion's Helm" in hand
    When Alice casts "Champion's Helm"
    And the stack resolves
    And Alice uses equip of "Champion's Helm" targeting "Isamaru, Hound of Konda"
    And the stack resolves
    Then "Isamaru, Hound of Konda" has hexproof
