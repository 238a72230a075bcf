package manaproof.xmage;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import mage.constants.PhaseStep;
import mage.game.Game;
import mage.game.combat.CombatGroup;
import mage.game.permanent.Permanent;
import mage.game.turn.Step;
import mage.players.Player;

/** Declares attackers and blockers. XMage drops or adds some in silence, so each declaration is read back. */
final class Combat {
    private final Play play;
    /** The pairs of a creature and what it attacks or blocks, from their declaration until it is read back, or else null. */
    private Set<List<UUID>> declared;
    private Player declarer;
    private boolean blocks, given, making;
    /** Whether attackers were declared before XMage asked for them. */
    private boolean early;

    Combat(Play play) {
        this.play = play;
    }

    /** At priority, whether the goal is a declaration of nothing that XMage had no need to ask for. */
    boolean passedOver(boolean moved) {
        PhaseStep due = play.goal.is("attack") ? PhaseStep.DECLARE_ATTACKERS : PhaseStep.DECLARE_BLOCKERS, now = play.game.getTurnStepType();
        boolean anotherCombatMayCome = play.goal.is("attack") && (now != due || !moved) && play.game.getState().getTurnMods().stream().anyMatch(mod -> mod.getExtraPhase() != null);
        if (now.isBefore(due) || anotherCombatMayCome) {
            return false;
        }
        if (now != due || !moved || !play.goal.groups.isEmpty() || play.goal.is("attack") != play.game.isActivePlayer(play.player(play.goal.player).getId())) {
            throw play.refuse(play.goal.player + " can't " + play.goal.verb + " now");
        }
        play.taken();
        return true;
    }

    /** XMage declares the creatures that must attack before it asks for any, so the scenario's declaration is made first. */
    Set<List<UUID>> beforeForced(Player player) {
        if (declared == null) {
            declare(player, "attack");
            early = true;
        }
        return declared;
    }

    /** Whether to declare an attacker, which is for XMage's requirement unless it is for the scenario. */
    boolean admits(Player player, UUID attacker, UUID defender) {
        if (!making && !beforeForced(player).contains(List.of(attacker, defender))) {
            throw play.refuse(play.things.mention(attacker) + " must attack " + play.things.mention(defender));
        }
        return making;
    }

    void attack(Player player) {
        if (early && !player.getAvailableAttackers(play.game).isEmpty()) {
            early = false;
        } else {
            declare(player, "attack");
        }
    }

    void block(Player player) {
        // XMage has assigned the creatures that must block, as a suggestion.
        for (UUID blocker : play.game.getCombat().getBlockers()) {
            if (declared == null && player.getId().equals(play.game.getControllerId(blocker)) && play.game.getTurn().getStep().getStepPart() == Step.StepPart.PRE) {
                play.game.getCombat().removeBlocker(blocker, play.game);
            }
        }
        declare(player, "block");
    }

    /** XMage asks again for a declaration that is illegal. */
    private void declare(Player player, String verb) {
        play.alive();
        Game game = play.game;
        if (declared != null) {
            throw play.refuse("that " + verb + " is illegal");
        }
        String reason = verb + "ers";
        List<Permanent> able = verb.equals("attack") ? player.getAvailableAttackers(game) : player.getAvailableBlockers(game);
        if (play.goal == null && play.placed) {
            Wire.Question question = new Wire.Question(player.getName(), reason);
            question.options = able.stream().map(creature -> play.things.mention(creature.getId())).toList();
            play.checkpoints(question, step -> reason.equals(step.reason) || step.is("try") && step.action.is(verb));
            if (play.peek() == null) {
                throw play.finish();
            }
            if (play.peek().is(verb) && play.peek().player.equals(player.getName())) {
                play.playOn(play.take());
            }
        }
        declarer = player;
        blocks = verb.equals("block");
        given = play.goal != null && play.goal.is(verb) && play.goal.player.equals(player.getName());
        Set<List<UUID>> pairs = new HashSet<>();
        if (given) {
            Wire.Step step = play.goal;
            play.goal = null;
            List<UUID> attackers = new ArrayList<>();
            for (Wire.Group group : step.groups) {
                UUID against = blocks ? attacker(group.against, attackers) : defender(group.against, player);
                for (Wire.Item item : group.creatures) {
                    pairs.add(List.of(creature(item, able, pairs, against), against));
                }
            }
        }
        declared = pairs;
        making = true;
        for (UUID creature : play.things.inOrder(pairs.stream().map(pair -> pair.get(0)).collect(Collectors.toSet()))) {
            pairs.stream().filter(pair -> pair.get(0).equals(creature) && !made().contains(pair)).forEach(this::make);
        }
        making = false;
        if (!made().equals(declared)) {
            throw play.refuse(declarer.getName() + " can't " + verb + " like that");
        }
    }

    private void make(List<UUID> pair) {
        if (blocks) {
            declarer.declareBlocker(declarer.getId(), pair.get(0), pair.get(1), play.game, false);
        } else {
            declarer.declareAttacker(pair.get(0), pair.get(1), play.game, false);
        }
    }

    private UUID first(Wire.Item item, Collection<UUID> candidates, String role) {
        return play.things.among(item, candidates).stream().findFirst().orElseThrow(() -> play.refuse(item + " can't " + role));
    }

    private UUID attacker(Wire.Item item, List<UUID> taken) {
        List<UUID> fresh = play.things.among(item, play.game.getCombat().getAttackers());
        fresh.removeAll(taken);
        taken.add(first(item, fresh.isEmpty() ? taken : fresh, "be blocked"));
        return taken.get(taken.size() - 1);
    }

    private UUID defender(Wire.Item item, Player player) {
        Set<UUID> defenders = play.game.getCombat().getDefenders();
        return item != null ? first(item, defenders, "be attacked") : defenders.stream().filter(id -> play.game.getPlayer(id) != null).findFirst().orElseThrow();
    }

    /** A creature that has no part yet, or else one that can block a further attacker. */
    private UUID creature(Wire.Item item, List<Permanent> able, Set<List<UUID>> pairs, UUID against) {
        List<UUID> fitting = play.things.among(item, able.stream().map(Permanent::getId).toList());
        List<UUID> idle = fitting.stream().filter(id -> pairs.stream().noneMatch(pair -> pair.get(0).equals(id))).toList();
        fitting.removeIf(id -> {
            int most = play.game.getPermanent(id).getMaxBlocks();
            return !blocks || pairs.contains(List.of(id, against)) || most > 0 && pairs.stream().filter(pair -> pair.get(0).equals(id)).count() >= most;
        });
        return first(item, idle.isEmpty() ? fitting : idle, blocks ? "block" : "attack");
    }

    private Set<List<UUID>> made() {
        Set<List<UUID>> pairs = new HashSet<>();
        for (CombatGroup group : play.game.getCombat().getGroups()) {
            for (UUID attacker : group.getAttackers()) {
                if (!blocks) {
                    pairs.add(List.of(attacker, group.getDefenderId()));
                }
                group.getBlockers().stream().filter(blocker -> blocks && declarer.getId().equals(play.game.getControllerId(blocker)))
                        .forEach(blocker -> pairs.add(List.of(blocker, attacker)));
            }
        }
        return pairs;
    }

    void accepted() {
        if (declared != null && given) {
            play.taken();
        }
        declared = null;
        early = false;
    }
}
