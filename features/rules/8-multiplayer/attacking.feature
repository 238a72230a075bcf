Feature: Attacking several players

  @cr:802.1 @cr:802.4
  Scenario: Only a player who is attacked declares blockers
    Given the players are Alice, Bob and Carol
    And Alice controls "Hill Giant"
    And Bob controls "Wall of Stone"
    And Carol controls "Grizzly Bears"
    When Alice attacks Carol with "Hill Giant"
    Then "Hill Giant" is not attacking Bob
    And Bob cannot block "Hill Giant" with "Wall of Stone"
    And Carol can block "Hill Giant" with "Grizzly Bears"
    When combat ends
    Then Bob was never asked "blockers"
    And Carol has 17 life

  @cr:802.2
  Scenario: An opponent who is not attacked is a defending player too
    Given the players are Alice, Bob and Carol
    And Alice controls "Hill Giant", "Plains"
    And Alice has "Blaze of Glory" in hand
    And Bob controls "Wall of Stone"
    And Carol controls "Grizzly Bears"
    When Alice attacks Carol with "Hill Giant"
    And Alice casts "Blaze of Glory"
    Then Alice is asked "target" with options "Wall of Stone", "Grizzly Bears"

  @cr:802.2a @cr:702.14c
  Scenario: Landwalk looks at the lands of the player who is attacked
    Given the players are Alice, Bob and Carol
    And Alice controls "Bog Wraith" as "left", "Bog Wraith" as "right"
    And Bob controls "Swamp", "Wall of Stone"
    And Carol controls "Wall of Ice"
    When Alice attacks Bob with "left"
    And Alice attacks Carol with "right"
    Then Bob cannot block "left" with "Wall of Stone"
    And Carol can block "right" with "Wall of Ice"

  @cr:802.2a
  Scenario: The defending player of a creature that attacks a planeswalker is its controller
    Given the players are Alice, Bob and Carol
    And Alice controls "Aetherstorm Roc"
    And Bob controls "Grizzly Bears"
    And Carol controls "Saheeli Rai", "Hill Giant"
    When Alice attacks "Saheeli Rai" with "Aetherstorm Roc"
    Then Alice is asked "target" with options "Hill Giant"

  @cr:802.2a
  Scenario: The defending player is still known once the creature has left combat
    Given the players are Alice, Bob and Carol
    And Alice controls "Silent Skimmer"
    And Bob controls "Island"
    And Bob has "Unsummon" in hand
    When Alice attacks Carol with "Silent Skimmer"
    And Bob casts "Unsummon" targeting "Silent Skimmer"
    And the stack resolves
    And combat ends
    Then Bob has 20 life
    And Carol has 18 life

  @cr:802.2a
  Scenario: Each attacker has a defending player of its own
    Given the players are Alice, Bob, Carol and Dave
    And Alice controls "Campaign of Vengeance", 3 "Ornithopter"
    When Alice attacks Bob with "Ornithopter"
    And Alice attacks Dave with 2 "Ornithopter"
    And combat ends
    Then Bob has 19 life
    And Carol has 20 life
    And Dave has 18 life

  @cr:802.3a @cr:508.1d
  Scenario: A creature that must attack goes for a player whom it can
    Given the players are Alice, Bob and Carol
    And Alice controls "Juggernaut"
    And Bob controls "Assault Suit"
    And "Assault Suit" is attached to "Juggernaut"
    Then Alice cannot decline to attack
    And Alice cannot attack Bob with "Juggernaut"
    And Alice can attack Carol with "Juggernaut"

  @cr:802.3a @cr:506.5
  Scenario: A creature doesn't attack alone if another attacks a different player
    Given the players are Alice, Bob and Carol
    And Alice controls "Mogg Flunkies", "Hill Giant"
    Then Alice cannot attack Bob with "Mogg Flunkies"
    When Alice attacks Bob with "Mogg Flunkies"
    And Alice attacks Carol with "Hill Giant"
    And combat ends
    Then Bob has 17 life
    And Carol has 17 life

  @cr:802.3b
  Scenario: Creatures that attack different players are offered no band
    Given the players are Alice, Bob and Carol
    And Alice controls "Benalish Hero", "Hill Giant"
    When Alice attacks Bob with "Benalish Hero"
    And Alice attacks Carol with "Hill Giant"
    And combat ends
    Then Alice was never asked "bands"
    And Bob has 19 life
    And Carol has 17 life

  @cr:802.3b @cr:702.22h
  Scenario: A band attacks one player, whose block stops all of it
    Given the players are Alice, Bob and Carol
    And Alice controls "Benalish Hero", "Hill Giant", "Gray Ogre"
    And Carol controls "Wall of Stone"
    When Alice attacks Carol with a band of "Benalish Hero", "Hill Giant"
    And Alice attacks Bob with "Gray Ogre"
    And Carol blocks "Benalish Hero" with "Wall of Stone"
    And combat ends
    Then Bob has 18 life
    And Carol has 20 life

  @cr:802.4
  Scenario: Defenders declare in turn order from the attacker, each seeing the blocks before
    Given the players are Alice, Bob and Carol
    And it is Bob's precombat main phase
    And Bob controls "Hill Giant", "Gray Ogre"
    And Alice controls "Wall of Stone"
    And Carol controls "Wall of Ice"
    When Bob attacks Alice with "Hill Giant"
    And Bob attacks Carol with "Gray Ogre"
    And Alice passes priority
    Then Carol is asked "blockers"
    When Carol blocks "Gray Ogre" with "Wall of Ice"
    Then "Gray Ogre" is blocked
    And Alice is asked "blockers"
    When Alice blocks "Hill Giant" with "Wall of Stone"
    And combat ends
    Then Alice has 20 life
    And Carol has 20 life

  @cr:802.4
  Scenario Outline: One defender blocks and the other doesn't
    Given the players are Alice, Bob and Carol
    And Alice controls "Hill Giant", "Gray Ogre"
    And Bob controls "Wall of Stone"
    And Carol controls "Wall of Stone"
    When Alice attacks Bob with "Hill Giant"
    And Alice attacks Carol with "Gray Ogre"
    And <player> blocks "<attacker>" with <player>'s "Wall of Stone"
    And combat ends
    Then Bob has <Bob> life
    And Carol has <Carol> life

    Examples:
      | player | attacker   | Bob | Carol |
      | Bob    | Hill Giant | 20  | 18    |
      | Carol  | Gray Ogre  | 17  | 20    |

  @cr:802.4a
  Scenario: A player blocks for their planeswalker, and not for another's
    Given the players are Alice, Bob and Carol
    And Alice controls "Hill Giant", "Gray Ogre"
    And Bob controls "Saheeli Rai", "Wall of Stone"
    And Carol controls "Dovin Baan"
    When Alice attacks "Saheeli Rai" with "Hill Giant"
    And Alice attacks "Dovin Baan" with "Gray Ogre"
    Then Bob can block "Hill Giant" with "Wall of Stone"
    And Bob cannot block "Gray Ogre" with "Wall of Stone"

  @cr:802.4b @cr:509.1c
  Scenario: A requirement to block a creature that attacks another player is ignored
    Given the players are Alice, Bob and Carol
    And Alice controls "Hill Giant", "Gray Ogre", "Lure"
    And "Lure" is attached to "Hill Giant"
    And Bob controls "Wall of Stone"
    And Carol controls "Wall of Ice"
    When Alice attacks Bob with "Gray Ogre"
    And Alice attacks Carol with "Hill Giant"
    Then Bob can decline to block
    When Bob blocks "Gray Ogre" with "Wall of Stone"
    Then Carol cannot decline to block
    And Carol can block "Hill Giant" with "Wall of Ice"

  @cr:802.5
  Scenario: Combat damage is assigned in turn order from the attacker, and dealt at once
    Given the players are Alice, Bob and Carol
    And it is Bob's precombat main phase
    And Bob controls 2 "Hill Giant", 2 "Gray Ogre"
    And Alice controls "Two-Headed Giant of Foriys" as "Alice's giant"
    And Carol controls "Two-Headed Giant of Foriys" as "Carol's giant"
    When Bob attacks Alice with 2 "Hill Giant"
    And Bob attacks Carol with 2 "Gray Ogre"
    And Carol blocks "Gray Ogre" with "Carol's giant"
    And Carol blocks "Gray Ogre" with "Carol's giant"
    And Alice blocks "Hill Giant" with "Alice's giant"
    And Alice blocks "Hill Giant" with "Alice's giant"
    And combat ends
    Then Carol is asked "combat-damage"
    When Carol answers "combat-damage" with 2 to "Gray Ogre", 2 to "Gray Ogre"
    Then Alice is asked "combat-damage"
    And Bob controls 2 "Gray Ogre"
    When Alice answers "combat-damage" with 3 to "Hill Giant", 1 to "Hill Giant"
    Then Bob has 2 "Gray Ogre", 1 "Hill Giant" in graveyard

  @cr:802.5 @cr:702.22j
  Scenario: The player who blocks with banding assigns the attacker's damage
    Given the players are Alice, Bob and Carol
    And Alice controls "Hill Giant"
    And Carol controls "Benalish Hero", "Wall of Stone"
    When Alice attacks Carol with "Hill Giant"
    And Carol blocks "Hill Giant" with "Benalish Hero", "Wall of Stone"
    And combat ends
    And Carol answers "combat-damage" with 3 to "Wall of Stone"
    Then Carol controls "Benalish Hero"
    And "Wall of Stone" has 3 damage

  @cr:802.5 @cr:702.19b
  Scenario: Trample goes over to the player who is attacked
    Given the players are Alice, Bob and Carol
    And Alice controls "War Mammoth"
    And Carol controls "Savannah Lions"
    When Alice attacks Carol with "War Mammoth"
    And Carol blocks "War Mammoth" with "Savannah Lions"
    And combat ends
    And Alice answers "combat-damage" with 1 to "Savannah Lions", 2 to Carol
    Then Bob has 20 life
    And Carol has 18 life

  @cr:806.1 @cr:806.2a @cr:806.2b
  Scenario: The farthest seat can be attacked and targeted
    Given the players are Alice, Bob, Carol, Dave, Erin and Frank
    And Alice controls "Hill Giant", "Mountain"
    And Alice has "Lightning Bolt" in hand
    Then Alice cannot attack Alice with "Hill Giant"
    When Alice casts "Lightning Bolt" targeting Dave
    And Alice attacks Dave with "Hill Giant"
    And combat ends
    Then Dave has 14 life

  @cr:806.2 @cr:806.2a @cr:806.2b
  Scenario: By default one combat may reach several players, neighbors or not
    Given the players are Alice, Bob, Carol and Dave
    And Alice controls "Hill Giant", "Gray Ogre", "Craw Wurm"
    When Alice attacks Bob with "Hill Giant"
    And Alice attacks Carol with "Gray Ogre"
    And Alice attacks Dave with "Craw Wurm"
    And combat ends
    Then Bob has 17 life
    And Carol has 18 life
    And Dave has 14 life

  @cr:806.2c
  Scenario: A creature has no ability to be handed to another player
    Given the players are Alice, Bob and Carol
    And Alice controls "Hill Giant"
    Then Alice cannot activate "Hill Giant" because of restriction
