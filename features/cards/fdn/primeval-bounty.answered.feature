Feature: Primeval Bounty

  @answered @model-labelled @proves:primeval-bounty
  Scenario: After Alice plays Forest, Bob has 20 life
    Given Alice controls "Primeval Bounty", 3 "Forest", "Craw Wurm"
    And Alice has "Grizzly Bears", "Bonesplitter", "Forest" in hand
    And Bob controls "Savannah Lions"
    When Alice casts "Grizzly Bears"
    And the stack resolves
    Then Alice controls 1 "Beast Token"
    And Alice's "Beast Token" is 3/3
    And Alice's "Beast Token" is green
    And Bob controls no "Beast Token"
    When Alice casts "Bonesplitter"
    Then Alice is asked "target"
    And Alice cannot answer "target" with "Primeval Bounty"
    And Alice cannot answer "target" with "Savannah Lions"
    When Alice answers "target" with "Craw Wurm"
    And the stack resolves
    Then "Craw Wurm" is 9/7
    When Alice plays "Forest"
    And the stack resolves
    Then Alice has 23 life
    And Bob has 20 life

  @answered @model-labelled @proves:primeval-bounty
  Scenario: After Alice casts Raise the Alarm, Alice has 20 life
    Given it is Bob's precombat main phase
    And Alice controls "Primeval Bounty", 2 "Plains"
    And Alice has "Raise the Alarm" in hand
    And Bob has "Tundra" in hand
    When Bob plays "Tundra"
    And Alice casts "Raise the Alarm"
    And the stack resolves
    Then Alice has 20 life

  @answered @model-labelled @proves:primeval-bounty
  Scenario: After Bob casts Ornithopter, Alice controls no Beast Token
    Given it is Bob's precombat main phase
    And Alice controls "Primeval Bounty"
    And Bob has "Ornithopter" in hand
    When Bob casts "Ornithopter"
    And the stack resolves
    Then Alice controls no "Beast Token"

  @answered @model-labelled @proves:primeval-bounty
  Scenario: After Bob casts Fountain of Youth, Soldier Token is 1/1
    Given it is Bob's precombat main phase
    And Alice controls "Primeval Bounty", "Soldier Token of Raise the Alarm"
    And Bob has "Fountain of Youth" in hand
    When Bob casts "Fountain of Youth"
    And the stack resolves
    Then "Soldier Token" is 1/1

  @answered @model-labelled @proves:primeval-bounty
  Scenario: After Alice casts Vindicate targeting Grizzly Bears, Alice is asked target
    Given Alice controls "Primeval Bounty", 6 "Forest", 2 "Plains", "Swamp"
    And Alice has "Obsianus Golem", "Vindicate" in hand
    And Bob controls "Grizzly Bears"
    When Alice casts "Obsianus Golem"
    Then Alice has priority
    When the stack resolves
    And Alice casts "Vindicate" targeting "Grizzly Bears"
    Then Alice is asked "target"
