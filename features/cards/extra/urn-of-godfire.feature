Feature: Urn of Godfire

  @proves:urn-of-godfire
  Scenario: Two mana give one of any color, again and again
    Given Alice controls "Urn of Godfire", 5 "Island"
    Then Alice can tap "Urn of Godfire" for {R}
    When Alice taps "Urn of Godfire" for {R}
    Then Alice has {R} in her mana pool
    And Bob has no mana in his mana pool
    And Alice controls untapped "Urn of Godfire", 2 tapped "Island"
    And Alice can tap "Urn of Godfire" for {G}

  @proves:urn-of-godfire
  Scenario: Six mana, tapping and sacrificing it destroy a creature or an enchantment
    Given Alice controls "Urn of Godfire", 7 "Island"
    And Bob controls "Grizzly Bears", "Bad Moon", "Sol Ring"
    Then Alice can activate ability 2 of "Urn of Godfire" targeting "Grizzly Bears"
    And Alice cannot activate ability 2 of "Urn of Godfire" targeting "Sol Ring" because of target
    When Alice activates ability 2 of "Urn of Godfire" targeting "Bad Moon"
    And the stack resolves
    Then Bob has "Bad Moon" in graveyard
    And Alice has "Urn of Godfire" in graveyard
    And Alice controls 6 tapped "Island"

  @proves:urn-of-godfire
  Scenario: Tapped, it destroys nothing
    Given Alice controls tapped "Urn of Godfire", 6 "Island"
    And Bob controls "Grizzly Bears"
    Then Alice cannot activate ability 2 of "Urn of Godfire" because of cost

  @proves:urn-of-godfire
  Scenario: The creature may regenerate
    Given Alice controls "Urn of Godfire", 6 "Island"
    And Bob controls "Uthden Troll", "Mountain"
    When Alice activates ability 2 of "Urn of Godfire" targeting "Uthden Troll"
    And Bob activates "Uthden Troll"
    And the stack resolves
    Then Bob controls tapped "Uthden Troll"

  @proves:urn-of-godfire @cr:602.2b
  Scenario: It is sacrificed before anyone can respond
    Given Alice controls "Urn of Godfire"
    And Alice has {C}{C}{C}{C}{C}{C} in her mana pool
    And Bob controls "Craw Wurm"
    When Alice activates ability 2 of "Urn of Godfire" targeting "Craw Wurm"
    Then Alice has "Urn of Godfire" in graveyard
    And the stack is "Urn of Godfire"
