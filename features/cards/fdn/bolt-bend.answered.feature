Feature: Bolt Bend

  @answered @model-labelled @proves:bolt-bend
  Scenario: After Alice casts Battlegrowth targeting Craw Wurm, Alice can cast Bolt Bend
    Given Alice controls 8 "Mountain", "Forest"
    And Alice has "Bolt Bend", "Hill Giant", "Battlegrowth" in hand
    And Bob controls "Craw Wurm"
    When Alice casts "Hill Giant"
    Then Alice cannot cast "Bolt Bend"
    When Alice casts "Battlegrowth" targeting "Craw Wurm"
    Then Alice can cast "Bolt Bend"

  @answered @model-labelled @proves:bolt-bend
  Scenario: After Alice casts Bolt Bend targeting Lava Axe on the stack, Alice has 15 life
    Given it is Bob's precombat main phase
    And Alice controls "Mountain", "Ancient Brontodon"
    And Alice has "Bolt Bend" in hand
    And Bob controls 5 "Mountain"
    And Bob has "Lava Axe" in hand
    When Bob casts "Lava Axe" targeting Bob
    Then Alice can cast "Bolt Bend" targeting "Lava Axe" on the stack
    When Alice casts "Bolt Bend" targeting "Lava Axe" on the stack
    And the stack resolves
    Then Alice has 15 life

  @answered @model-labelled @proves:bolt-bend
  Scenario: After Alice casts Bolt Bend targeting Prodigal Sorcerer on the stack, Alice is asked target
    Given Alice controls 3 "Mountain", "Prodigal Sorcerer", "Llanowar Elves"
    And Alice has "Bolt Bend" in hand
    And Bob controls "Craw Wurm"
    When Alice activates "Prodigal Sorcerer" targeting "Llanowar Elves"
    Then Alice can cast "Bolt Bend"
    When Alice casts "Bolt Bend" targeting "Prodigal Sorcerer" on the stack
    Then "Llanowar Elves" is tapped
    When the stack resolves
    Then Alice is asked "target"

  @answered @model-labelled @proves:bolt-bend
  Scenario: After Alice casts Bolt Bend targeting Shock on the stack, Alice controls 4 tapped lands
    Given Alice controls 4 "Mountain", "Hill Giant"
    And Alice has "Bolt Bend" in hand
    And Bob controls "Mountain"
    And Bob has "Shock" in hand
    When Bob casts "Shock" targeting Alice
    And Alice casts "Bolt Bend" targeting "Shock" on the stack
    And the stack resolves
    And Alice answers "target" with "Hill Giant"
    Then Alice controls 4 tapped lands

  @answered @model-labelled @proves:bolt-bend
  Scenario: After Alice casts Bolt Bend targeting Holy Strength on the stack, Alice controls 4 tapped lands
    Given Alice controls 3 "Mountain", "Alpine Grizzly", "Plains", "Savannah Lions"
    And Alice has "Bolt Bend", "Holy Strength" in hand
    And Bob controls "Sphere of Resistance"
    When Alice casts "Holy Strength" targeting "Savannah Lions"
    Then Alice can cast "Bolt Bend"
    When Alice casts "Bolt Bend" targeting "Holy Strength" on the stack
    And the stack resolves
    Then Alice controls 4 tapped lands
