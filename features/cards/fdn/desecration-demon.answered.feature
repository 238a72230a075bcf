Feature: Desecration Demon

  @answered @model-labelled @proves:desecration-demon
  Scenario: After Alice casts Desecration Demon, Desecration Demon is 8/8 by Alice's beginning of combat
    Given Alice controls 4 "Swamp"
    And Alice has "Desecration Demon" in hand
    And Bob controls "Craw Wurm", "Savannah Lions", "Swamp"
    When Alice casts "Desecration Demon"
    And the game advances to Alice's beginning of combat
    And the stack resolves
    Then Bob is asked "may"
    When Bob answers "may" with yes
    Then Bob is asked "sacrifice"
    And Bob cannot answer "sacrifice" with Bob's "Swamp"
    When Bob answers "sacrifice" with "Craw Wurm"
    Then "Desecration Demon" has flying
    And "Desecration Demon" is tapped
    When the game advances to Alice's beginning of combat
    Then Bob is asked "may"
    When Bob answers "may" with yes
    And the stack resolves
    Then "Desecration Demon" is 8/8

  @answered @model-labelled @proves:desecration-demon
  Scenario: Carol is asked may by Alice's beginning of combat
    Given the players are Alice, Bob and Carol
    And Alice controls "Desecration Demon"
    And Bob controls "Scryb Sprites"
    And Carol controls "Servo Token of Servo Exhibition"
    When the game advances to Alice's beginning of combat
    And the stack resolves
    Then Bob is asked "may"
    When Bob answers "may" with yes
    Then Carol is asked "may"

  @answered @model-labelled @proves:desecration-demon
  Scenario: Desecration Demon is 8/8 by Alice's precombat main phase
    Given the players are Alice, Bob and Carol
    And Alice controls "Desecration Demon"
    And Bob controls "Savannah Lions"
    And Carol controls "Grizzly Bears"
    When the game advances to Alice's precombat main phase
    And Bob answers "may" with no
    And Carol answers "may" with yes
    And Bob answers "may" with yes
    Then "Desecration Demon" is 8/8
