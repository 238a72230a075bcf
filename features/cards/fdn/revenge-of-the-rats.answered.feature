Feature: Revenge of the Rats

  @answered @model-labelled @proves:revenge-of-the-rats
  Scenario: After Alice casts Revenge of the Rats and Alice casts Revenge of the Rats in graveyard using flashback, Alice controls 11 tapped lands
    Given Alice controls 11 "Swamp", "Enormous Baloth"
    And Alice has "Revenge of the Rats", "Murder" in hand
    And Alice has "Grizzly Bears" in graveyard
    And Bob has "Isamaru, Hound of Konda" in graveyard
    When Alice casts "Revenge of the Rats"
    And Alice casts "Murder" targeting "Enormous Baloth"
    And the stack resolves
    Then Alice controls 2 "Rat Token"
    And Alice's "Rat Token" is 1/1
    And Alice can cast "Revenge of the Rats" in graveyard using flashback
    And Alice's "Rat Token" is black
    And Alice's "Rat Token" is tapped
    And Bob controls no "Rat Token"
    When Alice casts "Revenge of the Rats" in graveyard using flashback
    And the stack resolves
    Then Alice controls 11 tapped lands
