Feature: Verdeloth the Ancient

  @answered @model-labelled @proves:verdeloth-the-ancient
  Scenario: Verdeloth the Ancient has kicker
    Given Alice controls "Verdeloth the Ancient"
    Then "Verdeloth the Ancient" is 4/7
    And "Verdeloth the Ancient" has kicker

  @answered @model-labelled @proves:verdeloth-the-ancient
  Scenario: Blanchwood Treefolk is 5/6
    Given Alice controls "Verdeloth the Ancient", "Blanchwood Treefolk"
    Then "Blanchwood Treefolk" is 5/6

  @answered @model-labelled @proves:verdeloth-the-ancient
  Scenario: Grizzly Bears is 2/2
    Given Alice controls "Verdeloth the Ancient", "Grizzly Bears"
    Then "Grizzly Bears" is 2/2

  @answered @model-labelled @proves:verdeloth-the-ancient
  Scenario: After Alice casts Verdeloth the Ancient using kicker with X=3, Bob controls no Saproling Token
    Given Alice controls 9 "Forest"
    And Alice has "Verdeloth the Ancient" in hand
    Then Alice can cast "Verdeloth the Ancient" using kicker with X=3
    When Alice casts "Verdeloth the Ancient" using kicker with X=3
    And the stack resolves
    Then Alice controls 3 "Saproling Token"
    And Alice's "Saproling Token" is 2/2
    And Alice's "Saproling Token" is green
    And Bob controls no "Saproling Token"
