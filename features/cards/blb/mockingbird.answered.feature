Feature: Mockingbird

  @answered @model-labelled @proves:mockingbird
  Scenario: After Alice casts Mockingbird with X=2, Mockingbird triggered 0 times
    Given Alice controls 3 "Island", "Grizzly Bears", "Hill Giant"
    And Alice has "Mockingbird" in hand
    And Bob controls "Grizzly Bears"
    When Alice casts "Mockingbird" with X=2
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "choose"
    And Alice cannot answer "choose" with "Hill Giant"
    And Alice cannot answer "choose" with "Island"
    When Alice answers "choose" with Alice's "Grizzly Bears"
    Then Alice controls 2 "Grizzly Bears"
    And "Mockingbird" triggered 0 times

  @answered @model-labelled @proves:mockingbird
  Scenario: After Alice casts Mockingbird with X=1, Alice's Grizzly Bears has flying
    Given Alice controls 2 "Island"
    And Alice has "Mockingbird" in hand
    And Bob controls "Grizzly Bears"
    When Alice casts "Mockingbird" with X=1
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice's "Grizzly Bears" is a Bird
    And Alice's "Grizzly Bears" has flying

  @answered @model-labelled @proves:mockingbird
  Scenario: Mockingbird has flying
    Given Alice controls "Mockingbird"
    Then "Mockingbird" has flying

  @answered @model-labelled @proves:mockingbird
  Scenario: After Alice casts Mockingbird with X=1, Alice has priority
    Given Alice controls 2 "Island", "Merfolk of the Pearl Trident"
    And Alice has "Mockingbird" in hand
    And Bob controls "Savannah Lions"
    When Alice casts "Mockingbird" with X=1
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "choose" with "Savannah Lions"
    Then Alice has priority
