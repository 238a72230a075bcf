Feature: Legion Vanguard

  @answered @model-labelled @proves:legion-vanguard
  Scenario: After Alice activates Legion Vanguard, Alice is asked may
    Given Alice controls "Legion Vanguard", "Swamp", "Gray Ogre", "Obsianus Golem"
    Then Alice can activate "Legion Vanguard"
    When Alice activates "Legion Vanguard"
    Then Alice is asked "sacrifice"
    And Alice cannot answer "sacrifice" with "Legion Vanguard"
    And Alice cannot answer "sacrifice" with "Swamp"
    When Alice answers "sacrifice" with "Gray Ogre"
    Then Alice cannot activate "Legion Vanguard" because of cost
    When the stack resolves
    Then Alice is asked "may"
