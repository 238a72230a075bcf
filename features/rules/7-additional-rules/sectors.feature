Feature: Space sculptor

  Background:
    Given the card:
      """
      CARD Surveyor
      COST 0
      TYPE Artifact
      KEYWORD space-sculptor
      ACTIVATED {0}
        put-counters 1, +1/+1, creature & designated(beta-sector)
      ACTIVATED sacrifice(this)
        destroy creature & designated(alpha-sector)
      END
      """

  @cr:702.158c @cr:704.5u
  Scenario: Those without a sculptor pick sectors first
    Given Alice has "Surveyor" in hand
    And Alice controls "Grizzly Bears"
    And Bob controls "Hill Giant"
    When Alice casts "Surveyor"
    And the stack resolves
    Then Bob is asked "mode" with options 1, 2, 3
    When Bob answers "mode" with 3
    And Alice answers "mode" with 1
    Then "Hill Giant" is gamma-sector
    And "Grizzly Bears" is alpha-sector
    And "Surveyor" is not alpha-sector

  @cr:702.158c @cr:702.158d
  Scenario: A later creature gets a sector, and the earlier ones keep theirs
    Given Alice has "Surveyor", "Ornithopter" in hand
    And Bob controls "Hill Giant"
    When Alice casts "Surveyor"
    And the stack resolves
    And Bob answers "mode" with 1
    And Alice casts "Ornithopter"
    And the stack resolves
    And Alice answers "mode" with 2
    And Alice activates ability 1 of "Surveyor"
    And the stack resolves
    Then "Ornithopter" is 1/3
    And "Hill Giant" is 3/3

  @cr:702.158b
  Scenario: Sectors outlast the sculptor while its ability waits, and no longer
    Given Alice has "Surveyor" in hand
    And Alice controls "Grizzly Bears"
    And Bob controls "Hill Giant"
    And Bob will answer "mode" with 1
    And Alice will answer "mode" with 2
    When Alice casts "Surveyor"
    And the stack resolves
    And Alice activates ability 2 of "Surveyor"
    Then "Grizzly Bears" is beta-sector
    When the stack resolves
    Then Bob has "Hill Giant" in his graveyard
    And "Grizzly Bears" is not beta-sector

  @cr:702.158b
  Scenario: A copy doesn't take the sector of its original
    Given Alice has "Surveyor", "Clone" in hand
    And Alice controls 4 "Island"
    And Bob controls "Hill Giant" as "giant"
    And Bob will answer "mode" with 1
    And Alice will answer "may" with yes
    When Alice casts "Surveyor"
    And the stack resolves
    And Alice casts "Clone"
    And the stack resolves
    And Alice answers "mode" with 3
    Then Alice's "Hill Giant" is gamma-sector
    And Alice's "Hill Giant" is not alpha-sector

  @cr:702.158c
  Scenario: A permanent that becomes a creature needs a sector then
    Given Alice controls "Surveyor", "Jade Statue", 2 "Plains"
    And it is Alice's beginning of combat
    When Alice activates "Jade Statue"
    And the stack resolves
    And Alice answers "mode" with 2
    Then "Jade Statue" is beta-sector
