Feature: Eager Trufflesnout

  @answered @model-labelled @proves:eager-trufflesnout
  Scenario: After Alice attacks with Eager Trufflesnout, Bob controls no Food Token
    Given Alice controls "Eager Trufflesnout"
    Then "Eager Trufflesnout" has trample
    When Alice attacks with "Eager Trufflesnout"
    And combat ends
    Then Alice controls 1 "Food Token"
    And Bob controls no "Food Token"

  @answered @model-labelled @proves:eager-trufflesnout
  Scenario: After Alice attacks with Eager Trufflesnout and Bob blocks Eager Trufflesnout with Grizzly Bears, Pearled Unicorn, Alice controls no Food Token
    Given Alice controls "Eager Trufflesnout"
    And Bob controls "Pearled Unicorn", "Grizzly Bears"
    When Alice attacks with "Eager Trufflesnout"
    And Bob blocks "Eager Trufflesnout" with "Grizzly Bears", "Pearled Unicorn"
    And combat ends
    And Alice answers "combat-damage" with 4 to "Pearled Unicorn"
    Then Alice controls no "Food Token"

  @answered @model-labelled @proves:eager-trufflesnout
  Scenario: After Alice attacks with Eager Trufflesnout and Alice casts Sivvi's Valor, Alice controls 1 Food Token
    Given Alice controls "Eager Trufflesnout", 2 "Forest", "Plains"
    And Alice has "Sivvi's Valor" in hand
    And Bob controls "Giant Spider"
    When Alice attacks with "Eager Trufflesnout"
    And Bob blocks "Eager Trufflesnout" with "Giant Spider"
    And Alice casts "Sivvi's Valor" targeting "Giant Spider"
    And combat ends
    Then Alice controls 1 "Food Token"

  @answered @model-labelled @proves:eager-trufflesnout
  Scenario: After Alice casts Soul's Fire targeting Eager Trufflesnout then Alice, Alice controls no Food Token
    Given Alice controls "Eager Trufflesnout", 2 "Forest", "Mountain"
    And Alice has "Soul's Fire" in hand
    When Alice casts "Soul's Fire" targeting "Eager Trufflesnout" then Alice
    And the stack resolves
    Then Alice controls no "Food Token"
