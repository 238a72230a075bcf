Feature: Overgrown Tomb

  @answered @model-labelled @proves:overgrown-tomb
  Scenario: After Alice plays Overgrown Tomb, Overgrown Tomb is a Forest
    Given Alice has "Overgrown Tomb" in hand
    When Alice plays "Overgrown Tomb"
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice has 18 life
    And "Overgrown Tomb" is a Swamp
    And "Overgrown Tomb" is a Forest

  @answered @model-labelled @proves:overgrown-tomb
  Scenario: After Alice plays Overgrown Tomb, Overgrown Tomb is tapped
    Given Alice has "Overgrown Tomb" in hand
    When Alice plays "Overgrown Tomb"
    And Alice answers "may" with no
    Then "Overgrown Tomb" is tapped

  @answered @model-labelled @proves:overgrown-tomb
  Scenario: After Alice plays Overgrown Tomb, Alice has priority
    Given Alice has "Overgrown Tomb" in hand
    When Alice plays "Overgrown Tomb"
    And Alice answers "may" with yes
    Then Alice has priority
