Feature: Hungry Ghoul

  @answered @model-labelled @proves:hungry-ghoul
  Scenario: After Alice activates Hungry Ghoul, Hungry Ghoul is 3/3
    Given Alice controls "Hungry Ghoul", "Swamp", "Grizzly Bears", "Scathe Zombies"
    Then Alice can activate "Hungry Ghoul"
    When Alice activates "Hungry Ghoul"
    Then Alice is asked "sacrifice"
    And Alice cannot answer "sacrifice" with "Hungry Ghoul"
    And Alice cannot answer "sacrifice" with "Swamp"
    When Alice answers "sacrifice" with "Grizzly Bears"
    Then Alice cannot activate "Hungry Ghoul" because of cost
    When the stack resolves
    Then "Hungry Ghoul" is 3/3
