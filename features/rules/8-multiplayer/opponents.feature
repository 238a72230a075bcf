Feature: Each opponent, an opponent, target opponent and defending player

  @proves:<card>
  Scenario Outline: <card> reaches each opponent, whoever is attacked
    Given the players are Alice, Bob and Carol
    And Alice controls "<card>"
    When Alice attacks Bob with "<card>"
    And the stack resolves
    Then Alice has <life> life
    And Bob has 19 life
    And Carol has 19 life
    And it is Alice's declare attackers step

    Examples:
      | card                  | life |
      | Night Market Lookout  | 21   |
      | Spireside Infiltrator | 20   |

  @proves:reckless-fireweaver
  Scenario: Reckless Fireweaver hurts each opponent
    Given the players are Alice, Bob and Carol
    And Alice controls "Reckless Fireweaver"
    And Alice has "Ornithopter" in hand
    When Alice casts "Ornithopter"
    And the stack resolves
    Then Alice has 20 life
    And Bob has 19 life
    And Carol has 19 life

  @proves:underhanded-designs
  Scenario: Underhanded Designs drains each opponent, and gains only 1
    Given the players are Alice, Bob and Carol
    And Alice controls "Underhanded Designs", "Swamp"
    And Alice has "Ornithopter" in hand
    And Alice will answer "may" with yes
    When Alice casts "Ornithopter"
    And the stack resolves
    Then Alice has 21 life
    And Bob has 19 life
    And Carol has 19 life

  @proves:saheeli-rai
  Scenario: Saheeli Rai hurts each opponent
    Given the players are Alice, Bob and Carol
    And Alice controls "Saheeli Rai"
    And Alice will answer "scry" with nothing
    When Alice activates ability 1 of "Saheeli Rai"
    And the stack resolves
    Then Alice has 20 life
    And Bob has 19 life
    And Carol has 19 life

  @proves:chandra-torch-of-defiance
  Scenario: Chandra, Torch of Defiance hurts each opponent
    Given the players are Alice, Bob and Carol
    And Alice controls "Chandra, Torch of Defiance"
    When Alice activates ability 1 of "Chandra, Torch of Defiance"
    And the stack resolves
    Then Alice has 20 life
    And Bob has 18 life
    And Carol has 18 life

  @proves:chandra-pyrogenius
  Scenario: Chandra, Pyrogenius sweeps only the creatures of the player whom she targets
    Given the players are Alice, Bob and Carol
    And Alice controls "Chandra, Pyrogenius"
    And "Chandra, Pyrogenius" has 10 loyalty counters
    And Bob controls "Hill Giant"
    And Carol controls "Gray Ogre"
    When Alice activates ability 3 of "Chandra, Pyrogenius" targeting Carol
    And the stack resolves
    Then Carol has 14 life
    And Carol has "Gray Ogre" in graveyard
    And Bob has 20 life
    And Bob controls "Hill Giant"

  @proves:imodane-the-pyrohammer
  Scenario: Imodane hurts each opponent, and not only the creature's controller
    Given the players are Alice, Bob and Carol
    And Alice controls "Imodane, the Pyrohammer", "Mountain"
    And Alice has "Lightning Bolt" in hand
    And Bob controls "Craw Wurm"
    When Alice casts "Lightning Bolt" targeting "Craw Wurm"
    And the stack resolves
    Then Alice has 20 life
    And Bob has 17 life
    And Carol has 17 life

  @proves:make-obsolete
  Scenario: Make Obsolete shrinks the creatures of every opponent
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Swamp"
    And Alice has "Make Obsolete" in hand
    And Bob controls "Hill Giant"
    And Carol controls "Gray Ogre"
    When Alice casts "Make Obsolete"
    And the stack resolves
    Then "Hill Giant" is 2/2
    And "Gray Ogre" is 1/1

  @proves:kambal-consul-of-allocation
  Scenario: Kambal drains only the opponent who casts
    Given the players are Alice, Bob and Carol
    And Alice controls "Kambal, Consul of Allocation"
    And Carol controls "Forest"
    And Carol has "Fog" in hand
    When Carol casts "Fog"
    And the stack resolves
    Then Alice has 22 life
    And Bob has 20 life
    And Carol has 18 life

  @proves:hypnotic-specter
  Scenario: Hypnotic Specter takes a card only from the opponent whom it hits
    Given the players are Alice, Bob and Carol
    And Alice controls "Hypnotic Specter"
    And Bob has "Fog" in hand
    And Carol has "Terror" in hand
    When Alice attacks Carol with "Hypnotic Specter"
    And combat ends
    Then Bob has "Fog" in hand
    And Carol has "Terror" in graveyard

  @proves:black-vise
  Scenario: Black Vise squeezes only the opponent who was chosen
    Given the players are Alice, Bob and Carol
    And Alice controls "Forest"
    And Alice has "Black Vise" in hand
    And Bob has 6 cards in hand
    And Carol has 6 cards in hand
    When Alice casts "Black Vise"
    And the stack resolves
    Then Alice is asked "choose" with options Bob, Carol
    When Alice answers "choose" with Carol
    And the game advances to Carol's draw step
    Then Bob has 20 life
    And Carol has 18 life

  @proves:harsh-scrutiny
  Scenario: Harsh Scrutiny shows only the hand of its target
    Given the players are Alice, Bob and Carol
    And Alice controls "Swamp"
    And Alice has "Harsh Scrutiny" in hand
    And Bob has "Hill Giant" in hand
    And Carol has "Gray Ogre" in hand
    And Alice will answer "scry" with nothing
    When Alice casts "Harsh Scrutiny" targeting Carol
    And the stack resolves
    Then Carol has "Gray Ogre" in graveyard
    And Bob has "Hill Giant" in hand
    And "Hill Giant" was not revealed

  @proves:humiliate
  Scenario: Humiliate shows only the hand of its target
    Given the players are Alice, Bob and Carol
    And Alice controls "Swamp", "Plains"
    And Alice has "Humiliate" in hand
    And Bob has "Hill Giant" in hand
    And Carol has "Gray Ogre" in hand
    When Alice casts "Humiliate" targeting Carol
    And the stack resolves
    Then Carol has "Gray Ogre" in graveyard
    And Bob has "Hill Giant" in hand
    And "Hill Giant" was not revealed

  @proves:combustible-gearhulk
  Scenario: Combustible Gearhulk asks and hurts only its target
    Given the players are Alice, Bob and Carol
    And Alice controls 6 "Mountain"
    And Alice has "Combustible Gearhulk" in hand
    And Alice has "Craw Wurm" on top of her library
    When Alice casts "Combustible Gearhulk"
    And the stack resolves
    And Alice answers "target" with Carol
    And Carol answers "may" with no
    Then Carol has 14 life
    And Bob has 20 life
    And Bob was never asked "may"

  @proves:dubious-challenge
  Scenario: Dubious Challenge offers a creature only to its target
    Given the players are Alice, Bob and Carol
    And Alice controls 4 "Forest"
    And Alice has "Dubious Challenge" in hand
    And Alice has "Craw Wurm", "Gray Ogre" on top of her library
    When Alice casts "Dubious Challenge" targeting Carol
    And the stack resolves
    And Alice answers "choose" with "Craw Wurm", "Gray Ogre"
    And Carol answers "may" with yes
    And Carol answers "choose" with "Craw Wurm"
    Then Carol controls "Craw Wurm"
    And Alice controls "Gray Ogre"
    And Bob was never asked "may"

  @proves:cataclysmic-gearhulk @cr:101.4
  Scenario: Each of three players chooses what Cataclysmic Gearhulk spares
    Given the players are Alice, Bob and Carol
    And Alice controls 5 "Plains"
    And Alice has "Cataclysmic Gearhulk" in hand
    And Bob controls "Hill Giant", "Craw Wurm"
    And Carol controls "Gray Ogre", "Wall of Ice"
    When Alice casts "Cataclysmic Gearhulk"
    And the stack resolves
    And Bob answers "choose" with "Craw Wurm"
    And Carol answers "choose" with "Gray Ogre"
    Then Bob has "Hill Giant" in graveyard
    And Carol has "Wall of Ice" in graveyard
    And Bob controls "Craw Wurm"
    And Carol controls "Gray Ogre"

  @proves:assault-suit
  Scenario: Assault Suit goes to each opponent in their own upkeep
    Given the players are Alice, Bob and Carol
    And Alice controls "Assault Suit", "Hill Giant"
    And "Assault Suit" is attached to "Hill Giant"
    And Alice will answer "may" with no
    And Alice will answer "may" with yes
    When the game advances to Carol's precombat main phase
    Then Carol controls "Hill Giant"
    And Carol cannot attack Alice with "Hill Giant"
    And Carol can attack Bob with "Hill Giant"

  @proves:sirens-call
  Scenario: Siren's Call concerns only the active player, whoever else is an opponent
    Given the players are Alice, Bob and Carol
    And Alice controls tapped "Hill Giant"
    And Bob controls "Gray Ogre"
    And Carol controls "Island"
    And Carol has "Siren's Call" in hand
    When Carol casts "Siren's Call"
    And the turn ends
    Then Alice has "Hill Giant" in graveyard
    And Bob controls "Gray Ogre"

  @cr:806.1
  Scenario: Dovin Baan's emblem holds back every opponent
    Given the players are Alice, Bob and Carol
    And Alice controls "Dovin Baan Emblem"
    And Bob controls 3 tapped "Forest"
    And Carol controls 3 tapped "Island"
    When the game advances to Carol's upkeep
    Then Bob controls 1 tapped "Forest"
    And Carol controls 1 tapped "Island"

  @proves:<card> @cr:802.3a
  Scenario Outline: <card> attacks only a player who controls an Island
    Given the players are Alice, Bob and Carol
    And Alice controls "<card>", "Island"
    And Bob controls "Saheeli Rai"
    And Carol controls "Island", "Dovin Baan"
    Then Alice cannot attack Bob with "<card>"
    And Alice cannot attack "Saheeli Rai" with "<card>"
    And Alice can attack Carol with "<card>"
    And Alice can attack "Dovin Baan" with "<card>"

    Examples:
      | card        |
      | Sea Serpent |
      | Pirate Ship |

  @proves:gaeas-liege @cr:802.2a
  Scenario: Gaea's Liege counts the Forests of the player whom it attacks
    Given the players are Alice, Bob and Carol
    And Alice controls "Gaea's Liege", "Forest"
    And Bob controls 2 "Forest"
    And Carol controls 4 "Forest"
    When Alice attacks Carol with "Gaea's Liege"
    Then "Gaea's Liege" is 4/4

  @proves:aetherstorm-roc @cr:802.2a
  Scenario: Aetherstorm Roc taps only a creature of the player whom it attacks
    Given the players are Alice, Bob and Carol
    And Alice controls "Aetherstorm Roc", "Craw Wurm"
    And Bob controls "Grizzly Bears"
    And Carol controls "Hill Giant"
    When Alice attacks Bob with "Craw Wurm"
    And Alice attacks Carol with "Aetherstorm Roc"
    Then Alice is asked "target" with options "Hill Giant"

  @proves:camouflage @cr:802.2a
  Scenario: Under Camouflage each player makes piles only for their own attackers
    Given the players are Alice, Bob and Carol
    And Alice controls "Hill Giant", "Gray Ogre", "Forest"
    And Alice has "Camouflage" in hand
    And Bob controls "Wall of Stone"
    And Carol controls "Wall of Ice"
    When Alice attacks Bob with "Hill Giant"
    And Alice attacks Carol with "Gray Ogre"
    And Alice casts "Camouflage"
    And combat ends
    And Bob answers "choose" with "Wall of Stone"
    And Carol answers "choose" with "Wall of Ice"
    Then "Wall of Stone" has 3 damage
    And "Wall of Ice" has 2 damage

  @proves:false-orders @cr:802.4a
  Scenario: False Orders has a creature block only an attacker of its own controller
    Given the players are Alice, Bob and Carol
    And Alice controls "Hill Giant", "Gray Ogre", "Mountain"
    And Alice has "False Orders" in hand
    And Carol controls "Wall of Ice"
    And Alice will answer "may" with yes
    When Alice attacks Bob with "Hill Giant"
    And Alice attacks Carol with "Gray Ogre"
    And the game advances to Alice's declare blockers step
    And Alice casts "False Orders" targeting "Wall of Ice"
    And the stack resolves
    And Alice answers "choose" with "Hill Giant"
    And combat ends
    Then Bob has 17 life
    And "Wall of Ice" has no damage

  @proves:island-sanctuary @cr:802.3a
  Scenario: Island Sanctuary shelters only its controller
    Given the players are Alice, Bob and Carol
    And it is Carol's upkeep
    And Carol controls "Island Sanctuary"
    And Alice controls "Hill Giant"
    And Carol will answer "may" with yes
    When the game advances to Alice's precombat main phase
    Then Alice cannot attack Carol with "Hill Giant"
    And Alice can attack Bob with "Hill Giant"

  @proves:veteran-bodyguard
  Scenario: Veteran Bodyguard takes no damage that is meant for another player
    Given the players are Alice, Bob and Carol
    And Alice controls "Hill Giant", "Gray Ogre"
    And Bob controls "Veteran Bodyguard"
    When Alice attacks Bob with "Gray Ogre"
    And Alice attacks Carol with "Hill Giant"
    And combat ends
    Then "Veteran Bodyguard" has 2 damage
    And Carol has 17 life

  @proves:wheel-of-fortune
  Scenario: Wheel of Fortune turns for every player
    Given the players are Alice, Bob and Carol
    And Alice controls 3 "Mountain"
    And Alice has "Wheel of Fortune" in hand
    And Carol has "Fog" in hand
    When Alice casts "Wheel of Fortune"
    And the stack resolves
    Then Carol has "Fog" in graveyard
    And Bob has 7 cards in hand
    And Carol has 7 cards in hand
