Feature: Bolt Bend

  @proves:bolt-bend
  Scenario: It can't target a spell with two targets
    Given Alice controls 4 "Mountain", "Grizzly Bears", "Hill Giant"
    And Alice has "Bolt Bend" in hand
    And Bob controls 2 "Plains"
    And Bob has "Unbounded Potential" in hand
    When Bob casts "Unbounded Potential" choosing mode 1 targeting "Grizzly Bears", "Hill Giant"
    Then Alice cannot cast "Bolt Bend" targeting "Unbounded Potential" because of target

  @proves:bolt-bend
  Scenario: It can be turned on an ability that it has been given
    Given the card:
      """
      CARD Test Sparks
      COST 1
      TYPE Enchantment
      STATIC
        affect spell & controlled-by(you)
          gain
            triggered casts(you, this), from: stack
              target $player, player
              lose-life $player, 1
      END
      """
    And Alice controls "Test Sparks", 4 "Mountain"
    And Alice has "Bolt Bend" in hand
    And Bob controls "Mountain", 2 "Island"
    And Bob has "Shock", "Redirect" in hand
    When Bob casts "Shock" targeting Alice
    And Alice casts "Bolt Bend" targeting "Shock"
    And Alice answers "target" with Bob
    And Bob casts "Redirect" targeting "Bolt Bend"
    And the top of the stack resolves
    And Bob answers "may" with yes
    Then Bob is asked "target" with options "Shock", "Redirect", "Bolt Bend"
