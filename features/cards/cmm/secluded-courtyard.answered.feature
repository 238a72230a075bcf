Feature: Secluded Courtyard

  @answered @model-labelled @proves:secluded-courtyard
  Scenario: After Alice taps Secluded Courtyard for {C} and Alice taps Secluded Courtyard for {R}, Alice has {R} in her mana pool
    Given Alice controls "Secluded Courtyard"
    Then Alice is asked "type"
    When Alice answers "type" with "Ally"
    Then Alice can tap "Secluded Courtyard" for {C}
    And Alice can tap "Secluded Courtyard" for {W}
    When Alice taps "Secluded Courtyard" for {C}
    Then Bob has no mana in his mana pool
    And Alice cannot tap "Secluded Courtyard" for {W}
    And Alice has {C} in her mana pool
    When the game advances to Alice's precombat main phase
    And Alice taps "Secluded Courtyard" for {R}
    Then Alice has {R} in her mana pool

  @answered @model-labelled @proves:secluded-courtyard
  Scenario: After Alice plays Secluded Courtyard and Alice casts Craw Wurm, Alice has {G} in her mana pool
    Given Alice controls 6 "Forest"
    And Alice has "Secluded Courtyard", "Craw Wurm" in hand
    When Alice plays "Secluded Courtyard"
    And Alice answers "type" with "Bear"
    And Alice taps "Secluded Courtyard" for {G}
    And Alice casts "Craw Wurm"
    Then Alice has {G} in her mana pool
    And Alice has priority

  @answered @model-labelled @proves:secluded-courtyard
  Scenario: After Alice taps Secluded Courtyard for {R} and Alice casts Ancient Brontodon, Alice has no mana in her mana pool
    Given Alice controls "Secluded Courtyard", 8 "Forest"
    And Alice has "Ancient Brontodon" in hand
    When Alice answers "type" with "Dinosaur"
    And Alice taps "Secluded Courtyard" for {R}
    And Alice casts "Ancient Brontodon"
    Then Alice has no mana in her mana pool
    And Alice has priority

  @answered @model-labelled @proves:secluded-courtyard
  Scenario: Alice is asked type
    Given it is Bob's end step
    And Alice controls "Secluded Courtyard"
    Then Alice is asked "type"

  @answered @model-labelled @proves:secluded-courtyard
  Scenario: After Alice plays Secluded Courtyard and Alice taps Secluded Courtyard for {G}, Alice has priority
    Given Alice has "Secluded Courtyard" in hand
    When Alice plays "Secluded Courtyard"
    And Alice answers "type" with "Druid"
    And Alice taps "Secluded Courtyard" for {G}
    Then Alice has priority

  @answered @model-labelled @proves:secluded-courtyard
  Scenario: After Alice taps Secluded Courtyard for {G} and Alice casts Firdoch Core, Alice has {G} in her mana pool
    Given Alice controls "Secluded Courtyard", 3 "Forest", "Llanowar Elves", "Prodigal Sorcerer"
    And Alice has "Firdoch Core" in hand
    When Alice answers "type" with "Aetherborn"
    And Alice activates "Prodigal Sorcerer" targeting "Llanowar Elves"
    And Alice taps "Secluded Courtyard" for {G}
    And the stack resolves
    And Alice casts "Firdoch Core"
    Then Alice has {G} in her mana pool
    And Alice has priority

  @answered @model-labelled @proves:secluded-courtyard
  Scenario: After Alice taps Secluded Courtyard for {B} and Alice casts Firdoch Core, Alice cannot activate ability 2 of Firdoch Core because of cost
    Given Alice controls "Secluded Courtyard", 6 "Island", "Llanowar Elves", "Mountain"
    And Alice has "Prodigal Sorcerer", "Firdoch Core" in hand
    When Alice answers "type" with "Archon"
    And Alice taps "Secluded Courtyard" for {B}
    And Alice casts "Prodigal Sorcerer"
    And the stack resolves
    And Alice casts "Firdoch Core"
    And the stack resolves
    Then Alice cannot activate ability 2 of "Firdoch Core" because of cost
