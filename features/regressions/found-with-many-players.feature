Feature: Positions that the probe found with more than two players

  Scenario: A commander that is exiled face down is known to be one
    Given the position:
      """
      variant: commander
      active: Alice
      step: precombat main
      players:
        Alice:
          life: 40
          battlefield:
            - 3 Swamp
            - Panharmonicon
            - 3 Swamp
          command: [{card: "Gonti, Lord of Luxury", casts: 1}]
          library: []
        Bob:
          life: 40
          library: [{card: "Gadwick, the Wizened", commander: true, casts: 1}, Island]
        Carol:
          life: 40
          lost: concession
      """
    When Alice casts "Gonti, Lord of Luxury"
    And the stack resolves
    And Alice answers "choose" with "Gadwick, the Wizened"
    Then the game's invariants hold

  Scenario: Infect damage from two sources is the same in both modes
    Given the position:
      """
      active: Alice
      step: beginning of combat
      players:
        Alice:
          life: 20
          battlefield:
            - Wily Bandar
        Bob:
          life: 20
          battlefield:
            - {card: Glistener Elf, as: glistener elf 1}
            - {card: Glistener Elf, as: glistener elf 2}
        Carol:
          life: 20
      """
    When Alice attacks Bob with "Wily Bandar"
    And Bob blocks "Wily Bandar" with "glistener elf 2", "Glistener Elf"
    And Alice passes priority
    And Bob passes priority
    And Carol passes priority
    And Alice answers "combat-damage" with 1 to "glistener elf 1"
    Then the game's invariants hold

  @cr:601.2b
  Scenario: A modal spell whose only target depends on X can be cast after a player has left
    Given the players are Alice, Bob and Carol
    And Alice controls 6 "Swamp"
    And Alice has "Confront the Past" in hand
    And Alice has "Ob Nixilis of the Black Oath" in graveyard
    When Carol concedes
    And Alice casts "Confront the Past" with X=5 choosing modes 1 targeting "Ob Nixilis of the Black Oath" in graveyard
    And the stack resolves
    Then Alice controls "Ob Nixilis of the Black Oath"
    And Carol loses
