Feature: Zahid, Djinn of the Lamp

  @answered @model-labelled @proves:zahid-djinn-of-the-lamp
  Scenario: After Alice casts Zahid, Djinn of the Lamp using its alternative cost, Zahid, Djinn of the Lamp has flying
    Given Alice controls 4 "Island", "Memnite"
    And Alice has "Zahid, Djinn of the Lamp" in hand
    Then Alice can cast "Zahid, Djinn of the Lamp" using its alternative cost
    When Alice casts "Zahid, Djinn of the Lamp" using its alternative cost
    And the stack resolves
    Then Alice controls 4 tapped lands
    And "Memnite" is tapped
    And "Zahid, Djinn of the Lamp" has flying
