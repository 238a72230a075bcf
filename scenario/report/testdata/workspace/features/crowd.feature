Feature: Crowded boards

  Scenario: Many attachments, and blocks both ways
    Given Alice controls 9 "Forest", 4 tapped "Plains", "Craw Wurm", "Serra Angel", "Hill Giant", "Benalish Hero"
    And Alice controls "Holy Strength", "Unholy Strength", "Flight", "Lance", "Firebreathing", "Regeneration", "Web", "Holy Armor"
    And Bob controls "Weakness", 6 "Mountain", "Two-Headed Giant of Foriys", "Giant Spider", "Air Elemental", 3 "Grizzly Bears", "Wall of Stone"
    And "Holy Strength" is attached to "Craw Wurm"
    And "Unholy Strength" is attached to "Craw Wurm"
    And "Flight" is attached to "Serra Angel"
    And "Lance" is attached to "Craw Wurm"
    And "Firebreathing" is attached to "Craw Wurm"
    And "Regeneration" is attached to "Craw Wurm"
    And "Web" is attached to "Craw Wurm"
    And "Holy Armor" is attached to "Craw Wurm"
    And "Weakness" is attached to "Craw Wurm"
    When Alice attacks with "Craw Wurm", "Serra Angel", "Hill Giant", "Benalish Hero"
    And Bob blocks "Craw Wurm" with "Two-Headed Giant of Foriys", "Grizzly Bears", "Grizzly Bears", "Wall of Stone"
    And Bob blocks "Hill Giant" with "Two-Headed Giant of Foriys"
    And Bob blocks "Serra Angel" with "Giant Spider", "Air Elemental"
    Then Bob has 3 life

  Scenario: Hundreds of permanents
    Given Alice controls 40 "Forest", 20 tapped "Mountain", 120 "Servo", "Chandra, Torch of Defiance"
    And Bob controls 30 "Island", 40 "Grizzly Bears", 3 "Sol Ring"
    And Bob has "Counterspell", "Terror", "Fireball", "Fog", "Healing Salve", "Dark Ritual", "Giant Growth", "Unsummon", "Shatter", "Disenchant", "Circle of Protection: Red" in graveyard
    When Alice attacks with "Servo", "Servo", "Servo"
    And Bob blocks "Servo" with "Grizzly Bears", "Grizzly Bears"
    Then Alice cannot pass priority

  Scenario: A name that goes on and on, much further than any heading should, to see whether the page holds its shape: Supercalifragilisticexpialidocioussupercalifragilisticexpialidocious
    Given the card:
      """
      CARD Asmoranomardicadaistinaculdacarrrrrrrrrrrrrrrrrrrrrrrr, the Very Long-Winded Elder of the Endless Stair
      COST 9WUBRG
      TYPE Legendary Artifact Enchantment Creature
      SUB Elf Human Wizard Warrior Druid
      PT 100/1000
      KEYWORD flying, first-strike, trample, vigilance, haste, reach, lifelink
      END
      """
    And the position:
      """
      players:
        Wolfeschlegelsteinhausenbergerdorff: {life: 1000000, energy: 12, poison: 3, mana: "{W}{W}{U}{U}{B}{B}{R}{R}{G}{G}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}{C}"}
        Bob: {life: 3}
      """
    And Bob controls "Asmoranomardicadaistinaculdacarrrrrrrrrrrrrrrrrrrrrrrr, the Very Long-Winded Elder of the Endless Stair" as "elder"
    And "elder" has 3 +1/+1 counters
    And "elder" has 2 damage
    And Wolfeschlegelsteinhausenbergerdorff has 6 "Lightning Bolt", "Asmoranomardicadaistinaculdacarrrrrrrrrrrrrrrrrrrrrrrr, the Very Long-Winded Elder of the Endless Stair" in hand
    When Wolfeschlegelsteinhausenbergerdorff casts "Lightning Bolt" targeting "elder"
    And Wolfeschlegelsteinhausenbergerdorff casts "Lightning Bolt" targeting Bob
    Then Wolfeschlegelsteinhausenbergerdorff can cast "Asmoranomardicadaistinaculdacarrrrrrrrrrrrrrrrrrrrrrrr, the Very Long-Winded Elder of the Endless Stair"
