Feature: Slimefoot, the Stowaway

  @answered @model-labelled @proves:slimefoot-the-stowaway
  Scenario: After Alice activates Slimefoot, the Stowaway, Bob controls no Saproling Token
    Given Alice controls "Slimefoot, the Stowaway", 4 "Swamp"
    Then Alice can activate "Slimefoot, the Stowaway"
    When Alice activates "Slimefoot, the Stowaway"
    And the stack resolves
    Then Alice controls 1 "Saproling Token"
    And Alice's "Saproling Token" is 1/1
    And Alice's "Saproling Token" is green
    And Alice controls 4 tapped lands
    And Bob controls no "Saproling Token"

  @answered @model-labelled @proves:slimefoot-the-stowaway
  Scenario: After Bob casts Vindicate targeting Firdoch Core, Bob has 19 life
    Given it is Bob's precombat main phase
    And Alice controls "Slimefoot, the Stowaway", "Firdoch Core"
    And Bob controls 2 "Plains", "Swamp"
    And Bob has "Vindicate" in hand
    When Bob casts "Vindicate" targeting "Firdoch Core"
    And the stack resolves
    Then Alice has 21 life
    And Bob has 19 life

  @answered @model-labelled @proves:slimefoot-the-stowaway
  Scenario: After Carol casts Murder targeting Saproling Token, Bob has 19 life
    Given the players are Alice, Bob and Carol
    And Alice controls "Slimefoot, the Stowaway", "Saproling Token of Sprout"
    And Carol controls 2 "Firdoch Core", "Swamp"
    And Carol has "Murder" in hand
    When Carol casts "Murder" targeting "Saproling Token"
    And the stack resolves
    Then Carol has 19 life
    And Bob has 19 life

  @answered @model-labelled @proves:slimefoot-the-stowaway
  Scenario: After Bob casts Murder targeting Saproling Token, Alice has 20 life
    Given Alice controls "Slimefoot, the Stowaway"
    And Bob controls "Firdoch Core", "Saproling Token of Sprout", 2 "Swamp"
    And Bob has "Murder" in hand
    When Bob casts "Murder" targeting "Saproling Token"
    And the stack resolves
    Then Alice has 20 life

  @answered @model-labelled @proves:slimefoot-the-stowaway
  Scenario: After Alice casts Slimefoot, the Stowaway and Alice casts Vindicate, Alice has 20 life
    Given Alice controls 3 "Swamp", "Forest", "Greed", 2 "Plains"
    And Alice has "Slimefoot, the Stowaway", "Vindicate" in hand
    When Alice casts "Slimefoot, the Stowaway"
    And the stack resolves
    And Alice casts "Vindicate" targeting "Greed"
    And the stack resolves
    Then Alice has 20 life

  @answered @model-labelled @proves:slimefoot-the-stowaway
  Scenario: After Alice casts Vindicate targeting Firdoch Core, Alice has 22 life
    Given Alice controls "Slimefoot, the Stowaway", 2 "Plains", "Firdoch Core", "True Conviction"
    And Alice has "Vindicate" in hand
    When Alice casts "Vindicate" targeting "Firdoch Core"
    And the stack resolves
    Then Alice has 22 life
