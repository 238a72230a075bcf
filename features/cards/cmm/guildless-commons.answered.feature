Feature: Guildless Commons

  @answered @model-labelled @proves:guildless-commons
  Scenario: After Alice plays Guildless Commons, Alice has 1 Guildless Commons in hand
    Given Alice controls "Forest", "Scathe Zombies"
    And Alice has "Guildless Commons" in hand
    And Bob controls "Taiga"
    When Alice plays "Guildless Commons"
    Then Alice cannot tap "Guildless Commons" for {C}{C}
    When the stack resolves
    Then Alice is asked "choose"
    And Alice cannot answer "choose" with "Scathe Zombies"
    And Alice cannot answer "choose" with "Taiga"
    When Alice answers "choose" with "Guildless Commons"
    Then Alice has 1 "Guildless Commons" in hand

  @answered @model-labelled @proves:guildless-commons
  Scenario: After Alice taps Guildless Commons for {C}{C}, Alice has {C}{C} in her mana pool
    Given Alice controls "Guildless Commons"
    Then Alice can tap "Guildless Commons" for {C}{C}
    When Alice taps "Guildless Commons" for {C}{C}
    Then Bob has no mana in his mana pool
    And Alice has {C}{C} in her mana pool

  @answered @model-labelled @proves:guildless-commons
  Scenario: After Alice plays Guildless Commons, Alice has priority
    Given Alice controls "Forest"
    And Alice has "Guildless Commons" in hand
    When Alice plays "Guildless Commons"
    Then Alice has priority
    When the stack resolves
    And Alice answers "choose" with "Guildless Commons"
    Then Alice has priority
