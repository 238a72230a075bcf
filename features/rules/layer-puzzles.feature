Feature: The classic layer puzzles

  @cr:613.6 @cr:613.7 @ruling @proves:humility @proves:opalescence
  Scenario Outline: With Humility and Opalescence, the later one sets the size
    Given the card:
      """
      CARD Test Banner
      COST 3
      TYPE Enchantment
      STATIC
        affect creature, gain(flying)
      END
      """
    And Alice controls "<first>", "<second>", "Test Banner"
    And Bob controls "Serra Angel"
    Then "Humility" is <Humility>
    And "Test Banner" is <Banner>
    And "Serra Angel" is 1/1
    And "Serra Angel" does not have flying
    And "Opalescence" is not a creature

    Examples:
      | first       | second      | Humility | Banner |
      | Humility    | Opalescence | 4/4      | 3/3    |
      | Opalescence | Humility    | 1/1      | 1/1    |

  @cr:613.6 @cr:613.7 @ruling @proves:humility @proves:opalescence
  Scenario Outline: Humility with two Opalescences, in each order
    Given Alice controls <order>
    Then "Humility" is <Humility>
    And "early" is <early>
    And "late" is <late>

    Examples:
      | order                                                         | Humility | early | late |
      | "Opalescence" as "early", "Opalescence" as "late", "Humility" | 1/1      | 1/1   | 1/1  |
      | "Opalescence" as "early", "Humility", "Opalescence" as "late" | 4/4      | 4/4   | 1/1  |
      | "Humility", "Opalescence" as "early", "Opalescence" as "late" | 4/4      | 4/4   | 4/4  |

  @cr:613.7d
  Scenario: Humility that leaves and returns becomes the later one
    Given Alice controls "Humility", "Opalescence", "Plains"
    And Alice has "Cloudshift" in hand
    When Alice casts "Cloudshift" targeting "Humility"
    And the stack resolves
    Then "Humility" is 1/1

  @cr:613.7
  Scenario: An ability given after Humility stays, and one given before it goes
    Given Alice controls "Grizzly Bears", "Hill Giant", 4 "Plains", 2 "Island"
    And Alice has 2 "Jump", "Humility" in hand
    When Alice casts "Jump" targeting "Grizzly Bears"
    And the stack resolves
    And Alice casts "Humility" paying with "Plains", "Plains", "Plains", "Plains"
    And the stack resolves
    And Alice casts "Jump" targeting "Hill Giant"
    And the stack resolves
    Then "Grizzly Bears" does not have flying
    And "Hill Giant" has flying

  @cr:613.8a @proves:blood-moon @proves:urborg-tomb-of-yawgmoth
  Scenario Outline: Blood Moon switches Urborg off in either order
    Given Alice controls "<first>", "<second>", "Forest", "Tundra"
    Then "Urborg, Tomb of Yawgmoth" is a Mountain
    And "Urborg, Tomb of Yawgmoth" is not a Swamp
    And "Forest" is not a Swamp
    And "Tundra" is not a Swamp
    And Alice cannot tap "Urborg, Tomb of Yawgmoth" for {B}
    And Alice can tap "Urborg, Tomb of Yawgmoth" for {R}

    Examples:
      | first                    | second                   |
      | Blood Moon               | Urborg, Tomb of Yawgmoth |
      | Urborg, Tomb of Yawgmoth | Blood Moon               |

  @cr:611.3b
  Scenario: Urborg works again once Blood Moon is gone
    Given Alice controls "Blood Moon", "Urborg, Tomb of Yawgmoth", 2 "Plains", "Forest"
    And Alice has "Disenchant" in hand
    When Alice casts "Disenchant" targeting "Blood Moon"
    And the stack resolves
    Then "Forest" is a Swamp
    And "Urborg, Tomb of Yawgmoth" is not a Mountain

  @cr:613.1d
  Scenario: Blood Moon still makes Mountains as a creature with no abilities
    Given Alice controls "Opalescence", "Humility", "Blood Moon", "Tundra"
    Then "Blood Moon" is 1/1
    And "Tundra" is a Mountain

  @cr:613.8a
  Scenario: Conversion waits for the Mountains that Blood Moon makes
    Given Alice controls "Conversion", "Blood Moon", "Bayou"
    Then "Bayou" is a Plains
    And "Bayou" is not a Mountain

  @cr:613.8a
  Scenario: Kormus Bell waits for the Swamps that Urborg makes
    Given Alice controls "Kormus Bell", "Urborg, Tomb of Yawgmoth"
    And Bob controls "Forest"
    Then "Forest" is a creature
    And "Forest" is 1/1

  @cr:613.8a @cr:613.8b
  Scenario: Of two copies of one effect, only the one that is about to be removed waits
    Given the card:
      """
      CARD Stony Shrine
      TYPE Land
      STATIC
        affect creature, set-types(Wall)
      END
      """
    And the card:
      """
      CARD Leafy Charm
      COST 1
      TYPE Enchantment
      STATIC
        affect creature, set-types(Elf)
      END
      """
    And Alice controls "Grizzly Bears", "Stony Shrine" as "first", "Stony Shrine", "Leafy Charm", "Evil Presence"
    And "Evil Presence" is attached to "first"
    Then "Grizzly Bears" is an Elf
    And "Grizzly Bears" is not a Wall
