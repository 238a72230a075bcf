Feature: Type lines, names and italic words

  @cr:200.3
  Scenario: A token copy has the original's mana cost
    Given Alice controls "Hill Giant" as "card"
    And Alice controls 4 "Island"
    And Alice has "Cackling Counterpart", "Unsummon" in hand
    When Alice casts "Cackling Counterpart"
    And the stack resolves
    And Alice casts "Unsummon" targeting "card"
    And the stack resolves
    Then "Hill Giant" is a token
    And "Hill Giant" has mana value 4
    And "Hill Giant" is a red Giant

  @cr:201.2b
  Scenario: A face-down creature adds no name to those that differ
    Given the card:
      """
      CARD Test Tally
      COST 0
      TYPE Instant
      SPELL
        gain-life you, names-among(creature)
      END
      """
    And Alice controls 2 "Hill Giant", "Gray Ogre", 2 "Plains"
    And Alice has "Soul Summons", "Test Tally" in hand
    When Alice casts "Soul Summons"
    And the stack resolves
    And Alice casts "Test Tally"
    And the stack resolves
    Then Alice has 22 life

  @cr:201.5b
  Scenario: A name in a copied ability means the permanent that has it now
    Given Alice controls "Frozen Shade" as "first", 3 "Plains"
    And Alice has "Vulpikeet" in hand
    And Alice controls "Frozen Shade" as "second", "Swamp"
    And Alice will answer "mode" with 1
    When Alice casts "Vulpikeet" using mutate targeting "first"
    And the stack resolves
    And Alice activates "Vulpikeet"
    And the stack resolves
    Then "Vulpikeet" is 4/5
    And "second" is 0/1

  @cr:201.5c
  Scenario: A shortened name means the card itself
    Given Alice controls "Vial Smasher, Gleeful Grenadier"
    And Alice controls 2 "Mountain"
    And Alice has "Enterprising Scallywag" in hand
    And Bob controls "Circle of Protection: Black", "Plains"
    When Alice casts "Enterprising Scallywag"
    And the top of the stack resolves
    And Bob activates "Circle of Protection: Black"
    And the stack resolves
    Then Bob has 20 life
    And "Vial Smasher, Gleeful Grenadier" triggered 1 time

  @cr:202.3b
  Scenario: A back face has the mana value of its front, and a copy of it has none
    Given Alice controls "Delver of Secrets" as "delver"
    And Alice controls 4 "Island", 2 "Forest"
    And Alice has "Moonmist", "Clone" as "clone" in hand
    And Alice will answer "may" with yes
    When Alice casts "Moonmist"
    And the stack resolves
    And Alice casts "Clone"
    And the stack resolves
    Then "delver" has mana value 1
    And "clone" has mana value 0
    And "clone" is 3/2

  @cr:204.1
  Scenario: A color indicator colors a card that has no mana cost
    Given Alice controls "Dryad Arbor"
    And Alice has "Ancestral Vision" in hand
    Then "Dryad Arbor" is green
    And "Ancestral Vision" in hand is blue

  @cr:205.2a @cr:300.1
  Scenario: Tarmogoyf counts nine card types, and no supertype
    Given Alice controls "Tarmogoyf"
    And Alice has "Ornithopter", "Bitterblossom", "Shock", "Forest", "Jace Beleren", "Divination", "Invasion of Dominaria" in graveyard
    Then "Tarmogoyf" is 9/10

  @cr:205.3a @cr:302.3 @cr:205.3m
  Scenario: Each word of a type line is a creature type, but Time Lord is one
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature — Time Lord Doctor
      PT 1/1
      END
      CARD Test Banner
      COST 0
      TYPE Enchantment
      STATIC
        affect Doctor, boost(0, 2)
      END
      """
    And Alice controls "Test Unit", "Test Banner", "Woodland Changeling"
    Then "Test Unit" is 1/3
    And "Test Unit" is a Time Lord
    And "Woodland Changeling" is a Time Lord

  Scenario Outline: A <subtype> that stops being <type> loses that subtype
    Given the card:
      """
      CARD Test Strip
      COST 0
      TYPE Instant
      SPELL
        target $x, permanent
        lasting this-turn
          affect $x, [add-types(creature), remove-types(<lost>), base-pt(1, 1)]
      END
      """
    And Alice controls "<card>"
    And Alice has "Test Strip" in hand
    Then "<card>" is a <subtype>
    When Alice casts "Test Strip" targeting "<card>"
    And the stack resolves
    Then "<card>" is not a <subtype>

    @cr:205.3g @cr:301.3
    Examples:
      | card        | subtype | type        | lost     |
      | Ransom Note | Clue    | an artifact | artifact |

    @cr:205.3h @cr:303.3
    Examples:
      | card                     | subtype | type           | lost        |
      | Honden of Cleansing Fire | Shrine  | an enchantment | enchantment |

    @cr:205.3i
    Examples:
      | card              | subtype | type   | lost |
      | Azorius Guildgate | Gate    | a land | land |

    @cr:205.3j @cr:306.3
    Examples:
      | card         | subtype | type           | lost         |
      | Jace Beleren | Jace    | a planeswalker | planeswalker |

  @cr:305.5
  Scenario: A land may have two land types that aren't basic
    Given Alice controls "Urza's Tower", "Urza's Mine", "Urza's Power Plant"
    When Alice activates "Urza's Tower"
    Then Alice has {C}{C}{C} in her mana pool

  @cr:205.3k @cr:304.3 @cr:307.3
  Scenario: An instant and a sorcery can have the same spell type
    Given the card:
      """
      CARD Test Tally
      COST 0
      TYPE Enchantment
      ORACLE Whenever you cast an Arcane spell, you gain 1 life.
      END
      """
    And Alice controls "Test Tally"
    And Alice controls 2 "Mountain", "Island"
    And Alice has "Lava Spike", "Reach Through Mists", "Shock" in hand
    When Alice casts "Lava Spike" targeting Bob
    And the stack resolves
    And Alice casts "Reach Through Mists"
    And the stack resolves
    And Alice casts "Shock" targeting Bob
    And the stack resolves
    Then Alice has 22 life

  @cr:205.3q @cr:310.3
  Scenario: Siege is a battle's subtype, and no creature type
    Given Alice controls "Invasion of Dominaria", "Woodland Changeling"
    Then "Invasion of Dominaria" is a Siege
    And "Woodland Changeling" is not a Siege

  @cr:205.4a
  Scenario: Supertypes stay when Blood Moon sets the land type, and a Mountain is not thereby basic
    Given Alice controls "Blood Moon", "Karakas", "Mouth of Ronom"
    Then "Karakas" is a legendary Mountain
    And "Mouth of Ronom" is a snow Mountain
    And "Karakas" is not basic

  @cr:207.2c @cr:207.2
  Scenario: An ability word adds nothing to the text behind it
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      ORACLE Landfall — Whenever you cast a spell, you gain 1 life.
      END
      """
    And Alice controls "Test Unit"
    And Alice has "Forest", "Ornithopter" in hand
    When Alice plays "Forest"
    And Alice casts "Ornithopter"
    And the stack resolves
    Then Alice has 21 life

  @cr:207.2d
  Scenario: A flavor word adds nothing to the text behind it
    Given the card:
      """
      CARD Test Unit
      COST 0
      TYPE Creature
      PT 1/1
      ORACLE Heavenly Strike — When this creature enters, you gain 1 life.
      END
      """
    And Alice has "Test Unit" in hand
    When Alice casts "Test Unit"
    And the stack resolves
    Then Alice has 21 life

  @cr:208.2 @cr:604.3a
  Scenario: A star is filled in everywhere, while a bonus that depends on a condition is not
    Given Alice has "Tarmogoyf", "Kird Ape" in graveyard
    And Alice controls "Forest"
    Then "Tarmogoyf" in graveyard is 1/2
    And "Kird Ape" in graveyard is 1/1

  @cr:208.4
  Scenario: A new base size goes under counters and earlier bonuses
    Given Alice controls "Hill Giant"
    And "Hill Giant" has 1 +1/+1 counter
    And Alice controls "Forest", 2 "Island"
    And Alice has "Giant Growth", "Ovinize" in hand
    When Alice casts "Giant Growth"
    And the stack resolves
    And Alice casts "Ovinize"
    And the stack resolves
    Then "Hill Giant" is 4/5

  @cr:202.1 @cr:205.1 @cr:200.2
  Scenario: A card is played by its printed cost, types and size
    Given Alice has "Thalia, Guardian of Thraben" in hand
    And Alice controls "Forest", "Plains"
    When Alice casts "Thalia, Guardian of Thraben"
    And the stack resolves
    Then Alice controls 1 tapped "Forest", 1 tapped "Plains"
    And "Thalia, Guardian of Thraben" is a legendary Human Soldier creature
    And "Thalia, Guardian of Thraben" is 2/1
