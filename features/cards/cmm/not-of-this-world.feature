Feature: Not of This World

  Background:
    Given Alice has "Not of This World" in hand
    And it is Bob's precombat main phase
    And Bob controls 3 "Mountain"

  @proves:not-of-this-world
  Scenario Outline: It is free for a creature of power 7 or more
    Given Alice controls "Craw Wurm"
    And "Craw Wurm" has <counters> +1/+1 counters
    And Bob has "Shock" in hand
    When Bob casts "Shock" targeting "Craw Wurm"
    Then Alice can cast "Not of This World" targeting "Shock"
    When Alice casts "Not of This World" targeting "Shock"
    And the stack resolves
    Then "Craw Wurm" has no damage

    Examples:
      | counters |
      | 1        |
      | 2        |

  @proves:not-of-this-world
  Scenario: For power 6 it costs all seven, even beside a greater creature
    Given Alice controls "Craw Wurm", "Force of Nature", 6 "Forest"
    And Bob has "Shock" in hand
    When Bob casts "Shock" targeting "Craw Wurm"
    Then Alice cannot cast "Not of This World" targeting "Shock" because of cost

  @proves:not-of-this-world
  Scenario: It counters an ability that targets a land
    Given Alice controls 7 "Forest"
    And Bob controls "Icy Manipulator"
    And Alice controls "Island"
    When Bob activates "Icy Manipulator" targeting "Island"
    Then Alice can cast "Not of This World" targeting "Icy Manipulator"
    When Alice casts "Not of This World" targeting "Icy Manipulator"
    And the stack resolves
    Then "Island" is untapped
    And Alice controls 7 tapped "Forest"

  @proves:not-of-this-world
  Scenario Outline: It can't target what aims at no permanent of its caster
    Given Alice controls 7 "Forest"
    And Alice has "Gray Ogre" in her graveyard
    And Bob controls "Hill Giant", "Swamp"
    And Bob has "<spell>" in hand
    When Bob casts "<spell>" targeting <target>
    Then Alice cannot cast "Not of This World" targeting "<spell>" because of target

    Examples:
      | spell   | target       |
      | Shock   | Alice        |
      | Shock   | "Hill Giant" |
      | Cremate | "Gray Ogre"  |

  @proves:not-of-this-world
  Scenario: An opponent's great creature among the targets takes nothing off
    Given Alice controls "Gray Ogre"
    And Bob controls "Force of Nature"
    And Bob has "Forked Bolt" in hand
    And Bob will answer "divide" with 1 to "Gray Ogre", 1 to "Force of Nature"
    When Bob casts "Forked Bolt" targeting "Gray Ogre", "Force of Nature"
    Then Alice cannot cast "Not of This World" targeting "Forked Bolt" because of cost

  @proves:not-of-this-world
  Scenario: A Vehicle that is no creature takes nothing off
    Given Alice controls "Demolition Stomper"
    And Bob has "Shatter" in hand
    When Bob casts "Shatter" targeting "Demolition Stomper"
    Then Alice cannot cast "Not of This World" targeting "Shatter" because of cost

  @proves:not-of-this-world
  Scenario: It takes off seven and no more, and only from itself
    Given Alice controls "Force of Nature"
    And Bob controls "Sphere of Resistance"
    And Bob has "Shock" in hand
    When Bob casts "Shock" targeting "Force of Nature"
    Then Alice cannot cast "Not of This World" targeting "Shock" because of cost

  @proves:not-of-this-world
  Scenario: It does nothing once the permanent is gone
    Given Alice controls "Force of Nature", "Island"
    And Alice has "Unsummon" in hand
    And Bob has "Forked Bolt" in hand
    And Bob will answer "divide" with 1 to "Force of Nature", 1 to Alice
    When Bob casts "Forked Bolt" targeting "Force of Nature", Alice
    And Alice casts "Not of This World" targeting "Forked Bolt"
    And Alice casts "Unsummon" targeting "Force of Nature"
    And the stack resolves
    Then Alice has 19 life

  @proves:not-of-this-world
  Scenario: A great creature card in a graveyard takes nothing off
    Given the card:
      """
      CARD Twin Aim
      COST 0
      TYPE Instant
      SPELL
        target $creature, creature
        target $card, in(graveyard)
        move $creature | $card, exile
      END
      """
    And Alice controls "Gray Ogre"
    And Alice has "Force of Nature" in her graveyard
    And Bob has "Twin Aim" in hand
    When Bob casts "Twin Aim" targeting "Gray Ogre", "Force of Nature"
    Then Alice cannot cast "Not of This World" targeting "Twin Aim" because of cost
