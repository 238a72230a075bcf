Feature: Demon of Fate's Design

  @answered @model-labelled @proves:demon-of-fates-design
  Scenario: After Alice activates Demon of Fate's Design, Demon of Fate's Design is 7/8 by Alice's upkeep
    Given Alice controls "Demon of Fate's Design", "Holy Strength", "Nyxborn Courser", 3 "Swamp"
    And "Holy Strength" is attached to "Demon of Fate's Design"
    Then Alice can activate "Demon of Fate's Design"
    And "Demon of Fate's Design" has flying
    And "Demon of Fate's Design" has trample
    When Alice activates "Demon of Fate's Design"
    Then Alice is asked "sacrifice"
    And Alice cannot answer "sacrifice" with "Demon of Fate's Design"
    And Alice cannot answer "sacrifice" with "Swamp"
    When Alice answers "sacrifice" with "Nyxborn Courser"
    And the stack resolves
    Then "Demon of Fate's Design" is 10/8
    And Alice controls 3 tapped lands
    When the game advances to Alice's upkeep
    Then "Demon of Fate's Design" is 7/8

  @answered @model-labelled @proves:demon-of-fates-design
  Scenario: After Alice casts Nyxborn Courser using Demon of Fate's Design, Alice cannot cast Circle of Protection: Red using Demon of Fate's Design
    Given Alice controls "Demon of Fate's Design"
    And Alice has "Nyxborn Courser", "Circle of Protection: Red" in hand
    Then Alice can cast "Nyxborn Courser" using "Demon of Fate's Design"
    When Alice casts "Nyxborn Courser" using "Demon of Fate's Design"
    And the stack resolves
    Then Alice has 17 life
    And Alice cannot cast "Circle of Protection: Red" using "Demon of Fate's Design"

  @answered @model-labelled @proves:demon-of-fates-design
  Scenario: Alice cannot cast Bonesplitter using Demon of Fate's Design
    Given Alice controls "Demon of Fate's Design"
    And Alice has "Bonesplitter" in hand
    Then Alice cannot cast "Bonesplitter" using "Demon of Fate's Design"
