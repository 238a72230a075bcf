Feature: Reckless Fireweaver

  @proves:reckless-fireweaver
  Scenario: Each artifact deals 1 damage to the opponent
    Given Alice controls "Reckless Fireweaver", 3 "Swamp"
    And Alice has "Weaponcraft Enthusiast" in hand
    When Alice casts "Weaponcraft Enthusiast"
    And the stack resolves
    And Alice answers "may" with no
    Then Alice has 20 life
    And Bob has 18 life

  @proves:reckless-fireweaver
  Scenario: A nonartifact or an opponent's artifact doesn't trigger it
    Given Alice controls "Reckless Fireweaver"
    And Alice has "Forest" in hand
    And Bob has "Ornithopter" in hand
    When Alice plays "Forest"
    And the game advances to Bob's precombat main phase
    And Bob casts "Ornithopter"
    And the stack resolves
    Then "Reckless Fireweaver" triggered 0 times

  @proves:reckless-fireweaver
  Scenario: The creature deals the damage, not the artifact
    Given Alice controls "Reckless Fireweaver"
    And Bob controls "Sphere of Purity"
    And Alice has "Mox Ruby" in hand
    When Alice casts "Mox Ruby"
    And the stack resolves
    Then Bob has 19 life
