Feature: Reassembling Skeleton

  @answered @model-labelled @proves:reassembling-skeleton
  Scenario: After Alice activates Reassembling Skeleton in graveyard, Reassembling Skeleton is tapped
    Given Alice controls 2 "Swamp"
    And Alice has "Reassembling Skeleton" in graveyard
    Then Alice can activate "Reassembling Skeleton" in graveyard
    When Alice activates "Reassembling Skeleton" in graveyard
    Then Alice cannot activate "Reassembling Skeleton" in graveyard because of cost
    When the stack resolves
    Then Alice controls 1 "Reassembling Skeleton"
    And "Reassembling Skeleton" is tapped
