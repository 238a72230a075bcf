Feature: Ghoulcaller Gisa

  @answered @model-labelled @proves:ghoulcaller-gisa
  Scenario: After Alice activates Ghoulcaller Gisa, Alice controls 1 tapped land
    Given Alice controls "Ghoulcaller Gisa", "Swamp", "Ancient Brontodon", "Craw Wurm"
    Then Alice can activate "Ghoulcaller Gisa"
    When Alice activates "Ghoulcaller Gisa"
    Then Alice is asked "sacrifice"
    And Alice cannot answer "sacrifice" with "Ghoulcaller Gisa"
    And Alice cannot answer "sacrifice" with "Swamp"
    When Alice answers "sacrifice" with "Ancient Brontodon"
    And the stack resolves
    Then Alice controls 9 "Zombie Token"
    And Alice's "Zombie Token" is 2/2
    And Alice's "Zombie Token" is black
    And "Ghoulcaller Gisa" is tapped
    And Bob controls no "Zombie Token"
    And Alice controls 1 tapped land

  @answered @model-labelled @proves:ghoulcaller-gisa
  Scenario: After Alice activates Ghoulcaller Gisa, Alice controls 2 Zombie Token
    Given Alice controls "Ghoulcaller Gisa", "Swamp", "Savannah Lions"
    When Alice activates "Ghoulcaller Gisa"
    And the stack resolves
    Then Alice controls 2 "Zombie Token"
