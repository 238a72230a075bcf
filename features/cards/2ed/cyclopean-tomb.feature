@proves:cyclopean-tomb
Feature: Cyclopean Tomb

  Background:
    Given it is Alice's upkeep
    And Alice controls "Cyclopean Tomb"
    And Bob controls "Forest", "Island"

  Scenario: A mire counter makes a land a Swamp and nothing else
    Given Alice controls "Bayou"
    And Alice has {C}{C} in her mana pool
    Then Alice cannot activate "Cyclopean Tomb" targeting "Bayou" because of target
    And Alice cannot activate "Cyclopean Tomb" targeting "Cyclopean Tomb" because of target
    When Alice activates "Cyclopean Tomb" targeting "Forest"
    And the stack resolves
    Then "Cyclopean Tomb" is tapped
    And Alice has no mana in her mana pool
    And "Forest" has 1 mire counter
    And "Island" has no mire counters
    When the turn ends
    And the turn ends
    Then "Forest" is a Swamp
    And "Forest" is not a Forest
    And "Island" is not a Swamp

  Scenario: It works only in its controller's upkeep
    Given Alice controls 2 "Plains"
    Then Alice can activate "Cyclopean Tomb" targeting "Plains"
    When the game advances to Alice's draw
    Then Alice cannot activate "Cyclopean Tomb" because of timing
    When the turn ends
    Then Alice cannot activate "Cyclopean Tomb" because of timing

  @ruling
  Scenario: Once it is destroyed, one land is drained in each of its controller's upkeeps
    Given Alice controls 4 "Plains"
    And Alice has "Disenchant" in hand
    When Alice activates "Cyclopean Tomb" targeting "Forest"
    And the turn ends
    And the turn ends
    And Alice activates "Cyclopean Tomb" targeting "Island"
    And the stack resolves
    And Alice casts "Disenchant" targeting "Cyclopean Tomb"
    And the stack resolves
    And the turn ends
    Then the stack is empty
    And "Forest" is a Swamp
    And "Island" is a Swamp
    When the turn ends
    And the stack resolves
    Then Alice is asked "choose" with options "Forest", "Island"
    When Alice answers "choose" with "Island"
    Then "Island" has no mire counters
    And "Island" is an Island
    And "Forest" is a Swamp
    When the turn ends
    And the turn ends
    And the stack resolves
    Then "Forest" is a Forest

  @ruling
  Scenario: It drains all mire counters from its own lands, once each
    Given the card:
      """
      CARD Bog Spill
      COST 0
      TYPE Instant
      SPELL
        put-counters 1, mire, land
        put-counters 1, charge, land
      END
      """
    And Alice controls 4 "Plains"
    And Alice has "Disenchant", 2 "Bog Spill" in hand
    When Alice activates "Cyclopean Tomb" targeting "Forest"
    And the stack resolves
    And Alice casts "Bog Spill"
    And the stack resolves
    And Alice casts "Disenchant" targeting "Cyclopean Tomb"
    And the stack resolves
    And the turn ends
    And the turn ends
    And the stack resolves
    Then "Forest" has no mire counters
    And "Forest" has 1 charge counter
    And "Forest" is a Forest
    And "Island" has 1 mire counter
    When Alice casts "Bog Spill"
    And the turn ends
    And the turn ends
    And the stack resolves
    Then "Forest" has 1 mire counter
    And "Forest" is not a Swamp

  Scenario: A land mired as the Tomb is being destroyed is drained too
    Given Alice controls 2 "Plains"
    And Bob controls 2 "Mountain"
    And Bob has "Shatter" in hand
    When Alice activates "Cyclopean Tomb" targeting "Island"
    And Bob casts "Shatter" targeting "Cyclopean Tomb"
    And the stack resolves
    Then "Island" is a Swamp
    When the turn ends
    And the turn ends
    And the stack resolves
    Then "Island" is an Island

  Scenario: Another permanent's death drains nothing
    Given Alice controls 4 "Plains", "Bad Moon"
    And Alice has "Disenchant" in hand
    When Alice activates "Cyclopean Tomb" targeting "Forest"
    And the stack resolves
    And Alice casts "Disenchant" targeting "Bad Moon"
    And the turn ends
    And the turn ends
    Then the stack is empty
    And "Forest" is a Swamp

  Scenario: If it is exiled instead, the Swamps stay
    Given Alice controls 4 "Plains", "Rest in Peace"
    And Alice has "Disenchant" in hand
    When Alice activates "Cyclopean Tomb" targeting "Forest"
    And the stack resolves
    And Alice casts "Disenchant" targeting "Cyclopean Tomb"
    And the turn ends
    And the turn ends
    Then the stack is empty
    And "Forest" is a Swamp

  Scenario: Each Tomb drains only the lands that it mired
    Given Alice controls "Cyclopean Tomb" as "spare Tomb", 6 "Plains"
    And Alice has "Disenchant" in hand
    When Alice activates "spare Tomb" targeting "Island"
    And the stack resolves
    And Alice activates untapped "Cyclopean Tomb" targeting "Forest"
    And the stack resolves
    And Alice casts "Disenchant" targeting "spare Tomb"
    And the turn ends
    And the turn ends
    And the stack resolves
    And the turn ends
    And the turn ends
    And the stack resolves
    Then "Island" is an Island
    And "Forest" is a Swamp

  Scenario: What has stopped being a land is not drained
    Given the card:
      """
      CARD Petrify
      COST 0
      TYPE Instant
      SPELL
        lasting forever
          affect Swamp, set-types(artifact)
      END
      """
    And Alice controls 4 "Plains"
    And Alice has "Disenchant", "Petrify" in hand
    When Alice activates "Cyclopean Tomb" targeting "Forest"
    And the stack resolves
    And Alice casts "Petrify"
    And Alice casts "Disenchant" targeting "Cyclopean Tomb"
    And the turn ends
    And the turn ends
    And the stack resolves
    Then "Forest" has 1 mire counter
