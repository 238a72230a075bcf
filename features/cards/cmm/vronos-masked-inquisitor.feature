Feature: Vronos, Masked Inquisitor

  @proves:vronos-masked-inquisitor
  Scenario: Its first ability takes no third target
    Given Alice controls "Vronos, Masked Inquisitor", "Jace Beleren", "Garruk Wildspeaker", "Vivien Reid"
    Then Alice can activate ability 1 of "Vronos, Masked Inquisitor" targeting "Jace Beleren", "Vivien Reid"
    And Alice cannot activate ability 1 of "Vronos, Masked Inquisitor" targeting "Jace Beleren", "Garruk Wildspeaker", "Vivien Reid"
