Feature: Ashroot Animist

  @answered @model-labelled @proves:ashroot-animist
  Scenario: After Alice attacks with Ashroot Animist, Savannah Lions, Alice's Savannah Lions is 2/1 by Alice's precombat main phase
    Given Alice controls "Ashroot Animist", "Savannah Lions", "Hill Giant"
    And Bob controls "Savannah Lions"
    Then "Ashroot Animist" has trample
    When Alice attacks with "Ashroot Animist", "Savannah Lions"
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Ashroot Animist"
    And Alice cannot answer "target" with Bob's "Savannah Lions"
    When Alice answers "target" with Alice's "Savannah Lions"
    And the stack resolves
    Then Alice's "Savannah Lions" is 6/5
    And Alice's "Savannah Lions" has trample
    When the game advances to Alice's precombat main phase
    Then Alice's "Savannah Lions" is 2/1

  @answered @model-labelled @proves:ashroot-animist
  Scenario: After Alice attacks with Ashroot Animist, Craw Wurm, Alice cannot answer target with Forest
    Given Alice controls "Ashroot Animist", 2 "Craw Wurm", "Forest"
    When Alice attacks with "Ashroot Animist", "Craw Wurm"
    Then Alice cannot answer "target" with "Forest"

  @answered @model-labelled @proves:ashroot-animist
  Scenario: After Alice attacks with Ashroot Animist, Grizzly Bears is 6/7
    Given Alice controls "Ashroot Animist", "Grizzly Bears", "Spidersilk Armor"
    When Alice attacks with "Ashroot Animist"
    And the stack resolves
    Then "Grizzly Bears" is 6/7
