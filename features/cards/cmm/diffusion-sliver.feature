Feature: Diffusion Sliver

  @proves:diffusion-sliver
  Scenario: A Sliver spell isn't protected
    Given Alice controls "Diffusion Sliver", "Forest"
    And Alice has "Metallic Sliver" in hand
    And Bob controls 2 "Island"
    And Bob has "Counterspell" in hand
    When Alice casts "Metallic Sliver"
    And Bob casts "Counterspell" targeting "Metallic Sliver"
    And the stack resolves
    Then Alice has "Metallic Sliver" in graveyard
    And "Diffusion Sliver" triggered 0 times

  @proves:diffusion-sliver
  Scenario: The spell's controller pays, whoever owns it
    Given the card:
      """
      CARD Test Spyglass
      COST 0
      TYPE Artifact
      STATIC
        may-look you, in(hand, of: opponent)
      STATIC
        may-play you, in(hand, of: opponent)
      END
      """
    And Alice controls "Diffusion Sliver"
    And Alice has "Shock" in hand
    And Bob controls "Test Spyglass", 3 "Mountain"
    When Bob casts Alice's "Shock" targeting "Diffusion Sliver"
    And the stack resolves
    Then Bob is asked "may"
