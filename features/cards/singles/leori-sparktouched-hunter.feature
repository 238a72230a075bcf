Feature: Leori, Sparktouched Hunter

  @proves:leori-sparktouched-hunter @cr:205.3j
  Scenario: Every planeswalker type is offered
    Given Alice controls "Leori, Sparktouched Hunter"
    When Alice attacks with "Leori, Sparktouched Hunter"
    And combat ends
    Then Alice is asked "type" with options "Ajani", "Aminatou", "Angrath", "Arlinn", "Ashiok", "Bahamut", "Basri", "Bolas", "Calix", "Chandra", "Comet", "Dack", "Dakkon", "Daretti", "Davriel", "Dellian", "Dihada", "Domri", "Dovin", "Ellywick", "Elminster", "Elspeth", "Estrid", "Freyalise", "Garruk", "Gideon", "Grist", "Guff", "Huatli", "Jace", "Jared", "Jaya", "Jeska", "Kaito", "Karn", "Kasmina", "Kaya", "Kiora", "Koth", "Liliana", "Lolth", "Lukka", "Minsc", "Mordenkainen", "Nahiri", "Narset", "Niko", "Nissa", "Nixilis", "Oko", "Quintorius", "Ral", "Rowan", "Saheeli", "Samut", "Sarkhan", "Serra", "Sivitri", "Sorin", "Szat", "Tamiyo", "Tasha", "Teferi", "Teyo", "Tezzeret", "Tibalt", "Tyvar", "Ugin", "Urza", "Venser", "Vivien", "Vraska", "Vronos", "Will", "Windgrace", "Wrenn", "Xenagos", "Yanggu", "Yanling", "Zariel"

  @proves:leori-sparktouched-hunter
  Scenario: Damage to a planeswalker does nothing
    Given Alice controls "Leori, Sparktouched Hunter"
    And Bob controls "Jace Beleren"
    When Alice attacks "Jace Beleren" with "Leori, Sparktouched Hunter"
    And combat ends
    Then Alice has priority
    And "Leori, Sparktouched Hunter" triggered 0 times

  @proves:leori-sparktouched-hunter
  Scenario: An opponent's ability is not copied, nor is that of a card in hand
    Given the card:
      """
      CARD Practice Jace
      COST 0
      TYPE Planeswalker
      SUB Jace
      LOYALTY 3
      KEYWORD cycling({0})
      ACTIVATED {0}
        gain-life you, 1
      ACTIVATED {T}
        add-mana you, {U}
      END
      """
    And Alice controls "Leori, Sparktouched Hunter"
    And Alice has "Practice Jace" as "held" in hand
    And Bob controls "Practice Jace" as "walker"
    When Alice attacks Bob with "Leori, Sparktouched Hunter"
    And combat ends
    And Alice answers "type" with "Jace"
    And Bob activates ability 2 of "walker"
    Then the stack has 1 object
    When the stack resolves
    And Alice uses cycling of "held" in hand
    Then the stack has 1 object

  @proves:leori-sparktouched-hunter
  Scenario: A mana ability sets it off, but leaves nothing to copy
    Given the card:
      """
      CARD Practice Jace
      COST 0
      TYPE Planeswalker
      SUB Jace
      LOYALTY 3
      KEYWORD cycling({0})
      ACTIVATED {0}
        gain-life you, 1
      ACTIVATED {T}
        add-mana you, {U}
      END
      """
    And Alice controls "Leori, Sparktouched Hunter", "Practice Jace"
    When Alice attacks with "Leori, Sparktouched Hunter"
    And combat ends
    And Alice answers "type" with "Jace"
    And Alice taps "Practice Jace" for {U}
    Then the stack has 1 object
    When the stack resolves
    Then Alice has {U} in her mana pool
