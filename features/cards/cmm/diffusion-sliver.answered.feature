Feature: Diffusion Sliver

  @answered @model-labelled @proves:diffusion-sliver
  Scenario: After Bob activates Prodigal Sorcerer targeting Metallic Sliver, Alice has 1 Metallic Sliver in graveyard
    Given Alice controls "Diffusion Sliver", "Metallic Sliver"
    And Bob controls 2 "Island", "Prodigal Sorcerer"
    When Bob activates "Prodigal Sorcerer" targeting "Metallic Sliver"
    And the stack resolves
    Then Bob is asked "may"
    When Bob answers "may" with yes
    Then Bob controls 2 tapped lands
    And Alice has 1 "Metallic Sliver" in graveyard

  @answered @model-labelled @proves:diffusion-sliver
  Scenario: After Bob casts Giant Growth targeting Metallic Sliver, Metallic Sliver is 1/1
    Given the players are Alice, Bob and Carol
    And Alice controls "Diffusion Sliver", "Metallic Sliver"
    And Bob controls "Forest"
    And Bob has "Giant Growth" in hand
    When Bob casts "Giant Growth" targeting "Metallic Sliver"
    And the stack resolves
    Then "Metallic Sliver" is 1/1

  @answered @model-labelled @proves:diffusion-sliver
  Scenario: After Bob activates Prodigal Sorcerer targeting Pearled Unicorn, Pearled Unicorn has 1 damage
    Given Alice controls "Diffusion Sliver", "Pearled Unicorn"
    And Bob controls "Prodigal Sorcerer"
    When Bob activates "Prodigal Sorcerer" targeting "Pearled Unicorn"
    And the stack resolves
    Then "Pearled Unicorn" has 1 damage

  @answered @model-labelled @proves:diffusion-sliver
  Scenario: After Alice casts Diffusion Sliver and Carol casts Giant Growth, Carol is asked may
    Given the players are Alice, Bob and Carol
    And Alice controls 2 "Island", "Metallic Sliver"
    And Alice has "Diffusion Sliver" in hand
    And Bob controls 2 "Island"
    And Carol controls "Forest", 2 "Swamp"
    And Carol has "Giant Growth" in hand
    When Alice casts "Diffusion Sliver"
    And the stack resolves
    And Carol casts "Giant Growth" targeting "Metallic Sliver"
    And the stack resolves
    Then Carol is asked "may"

  @answered @model-labelled @proves:diffusion-sliver
  Scenario: After Alice activates Prodigal Sorcerer targeting Sliver Construct, Sliver Construct has 1 damage
    Given Alice controls "Diffusion Sliver", "Sliver Construct", "Prodigal Sorcerer", 2 "Forest"
    And Alice has "Grizzly Bears" in hand
    When Alice casts "Grizzly Bears"
    And Alice activates "Prodigal Sorcerer" targeting "Sliver Construct"
    And the stack resolves
    Then "Sliver Construct" has 1 damage

  @answered @model-labelled @proves:diffusion-sliver
  Scenario: After Alice casts Diffusion Sliver and Bob casts Shock, Bob has 1 Metallic Sliver in graveyard
    Given Alice controls 2 "Island", "Metallic Sliver"
    And Alice has "Diffusion Sliver" in hand
    And Bob controls 2 "Island", 2 "Mountain", "Metallic Sliver"
    And Bob has 2 "Shock" in hand
    When Alice casts "Diffusion Sliver"
    And the stack resolves
    And Bob casts "Shock" targeting Alice's "Metallic Sliver"
    And the top of the stack resolves
    And Bob answers "may" with yes
    And Bob casts "Shock" targeting Bob's "Metallic Sliver"
    And the stack resolves
    Then Bob has 1 "Metallic Sliver" in graveyard

  @answered @model-labelled @proves:diffusion-sliver
  Scenario: After Bob casts Vindicate targeting Alice's Firdoch Core, Diffusion Sliver triggered 0 times
    Given it is Bob's precombat main phase
    And Alice controls "Diffusion Sliver", "Firdoch Core"
    And Bob controls 2 "Firdoch Core", "Island"
    And Bob has "Vindicate" in hand
    When Bob casts "Vindicate" targeting Alice's "Firdoch Core"
    Then "Diffusion Sliver" triggered 0 times
    And Bob has priority
