Feature: Drakuseth, Maw of Flames

  @answered @model-labelled @proves:drakuseth-maw-of-flames
  Scenario: After Alice attacks with Drakuseth, Maw of Flames, Grizzly Bears, Alice has 16 life
    Given Alice controls "Drakuseth, Maw of Flames", "Grizzly Bears"
    Then "Drakuseth, Maw of Flames" has flying
    When Alice attacks with "Drakuseth, Maw of Flames", "Grizzly Bears"
    Then Alice is asked "target"
    And Alice can answer "target" with Alice
    And Alice can answer "target" with "Drakuseth, Maw of Flames"
    When Alice answers "target" with Alice
    Then Alice can answer "target" with Bob
    And Alice cannot answer "target" with Alice
    And Alice can answer "target" with Bob, "Drakuseth, Maw of Flames"
    And Alice cannot answer "target" with Bob, "Drakuseth, Maw of Flames", "Grizzly Bears"
    When Alice answers "target" with Bob, "Grizzly Bears"
    And the stack resolves
    Then Bob has 17 life
    And Alice has 16 life
    And Alice has priority
