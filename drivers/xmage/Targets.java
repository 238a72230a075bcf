package manaproof.xmage;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import mage.abilities.Ability;
import mage.cards.Cards;
import mage.game.Game;
import mage.players.Player;
import mage.target.Target;
import mage.target.TargetAmount;
import mage.target.TargetCard;
import mage.target.common.TargetCardInLibrary;
import mage.target.common.TargetDiscard;
import mage.target.common.TargetSacrifice;

/** One choice of objects or players, which XMage makes with a Target whether or not it targets. */
final class Targets {
    /** The reasons that XMage doesn't tell apart reliably. */
    static final List<String> UNTARGETED = List.of("choose", "cost", "sacrifice", "discard", "search");

    private final Play play;
    private final Game game;
    private final Player player;
    private final Target target;
    private final Cards cards;
    private final Ability source;
    private final UUID controller;
    private final Hidden.Callers callers = Hidden.callers();
    /** Whether XMage is to announce what is picked as a target. */
    private final boolean announced;

    /** The cards, if there are any, are all that can be picked from. */
    Targets(Play play, Player player, Target target, Cards cards, Ability source, boolean announced) {
        this.play = play;
        this.game = play.game;
        this.player = player;
        this.target = target;
        this.cards = cards;
        this.source = source;
        this.announced = announced;
        this.controller = target.getAffectedAbilityControllerId(player.getId());
    }

    private List<String> reasons() {
        if (callers.within(2, ".scry", ".doSurveil")) {
            return List.of(callers.within(2, ".scry") ? "scry" : "surveil");
        }
        // Some cards' targets are marked as none, though they are chosen as the spell is cast.
        if ((!target.isNotTarget() || play.action != null && !play.action.targets.isEmpty()) && callers.within(5, "Targets.chooseTargets", "chooseNewTarget")) {
            return List.of("target");
        }
        String likeliest = target instanceof TargetCardInLibrary ? "search" : target instanceof TargetSacrifice ? "sacrifice"
                : target instanceof TargetDiscard || callers.within(6, "Discard") ? "discard" : callers.within(6, "Cost.pay") ? "cost" : "choose";
        return Stream.concat(Stream.of(likeliest), UNTARGETED.stream()).distinct().toList();
    }

    private List<UUID> options() {
        Set<UUID> possible = new HashSet<>(cards == null ? target.possibleTargets(controller, source, game) : target.possibleTargets(controller, source, game, cards));
        possible.removeAll(target.getTargets());
        if (cards != null && target instanceof TargetCard card) {
            possible.removeIf(id -> !card.canTarget(controller, id, source, cards, game));
        }
        return play.things.inOrder(possible);
    }

    private void add(UUID id) {
        if (announced) {
            target.addTarget(id, source, game);
        } else {
            target.add(id, game);
        }
    }

    boolean choose() {
        if (play.payment.helper != null) {
            add(play.payment.helper);
            return true;
        }
        if (callers.within(1, "checkAttackRequirements")) {
            Set<List<UUID>> declared = play.combat.beforeForced(player);
            add(options().stream().filter(id -> declared.stream().anyMatch(pair -> pair.get(1).equals(id) && target.getTargetName().contains(pair.get(0).toString())))
                    .findFirst().orElse(options().get(0)));
            return true;
        }
        if (cards != null) {
            play.observer.shown("looked", player, cards);
        }
        if (callers.within(1, "putCardsOn")) {
            add(play.choices.nextCard(player, cards, callers.within(1, "Top")));
            return true;
        }
        if (play.choices.lastTarget == target && !target.getTargets().isEmpty()) {
            return true; // XMage asks again as long as more could be picked
        }
        play.choices.lastTarget = target;
        List<UUID> options = options();
        int most = target.getMaxNumberOfTargets() == 0 && target.getMinNumberOfTargets() > 0 ? Integer.MAX_VALUE : target.getMaxNumberOfTargets() - target.getSize();
        List<String> reasons = reasons();
        // A player may fail to find a card with a stated quality, but XMage doesn't say whether one is stated.
        int least = target instanceof TargetCardInLibrary && !target.getFilter().getPredicates().isEmpty() ? 0 : Math.max(target.getMinNumberOfTargets() - target.getSize(), 0);
        // XMage searches several zones one by one.
        boolean partial = !reasons.get(0).equals("target") && source != null && source.getRule().matches("(?is).*search[^.]*graveyard.*");
        pick(new Script.Ask(player, reasons, () -> partial ? null : options.stream().map(play.things::mention).toList()), options, Math.min(least, options.size()), most);
        return !target.getTargets().isEmpty();
    }

    private void pick(Script.Ask ask, List<UUID> options, int least, int most) {
        boolean targeting = ask.reasons().get(0).equals("target"), crewing = callers.within(5, "CrewCost", "SaddleCost");
        Action action = play.action != null && play.action.owns(source) ? play.action : null;
        List<Wire.Item> items = action == null ? null : targeting ? action.slot(target.getMinNumberOfTargets(), most, isOnlySlot()) : crewing ? action.crew : null;
        if (items != null || options.isEmpty() || most <= 0) {
            give(items == null ? List.of() : items, least, most);
            return;
        }
        if (play.choices.leftOver != null) {
            giveInPieces(play.choices.leftOverOf, play.choices.leftOver, least, most);
            return;
        }
        if (least == 0 && !targeting && play.script.coming(player, ask.reasons()) == null
                && ("may".equals(play.script.comingReason()) || play.script.coming(player, List.of("may")) != null) && !callers.within(2, ".scry", ".doSurveil")) {
            // The language asks "may" first, where XMage lets nothing be picked.
            if (!play.choices.may(player)) {
                return;
            }
            least = 1;
        }
        int fewest = least;
        if (least == options.size() || least == most && options.stream().map(play.observer::likeness).distinct().count() == 1) {
            Wire.Step answer = play.script.forced(ask, a -> a.with.size() == fewest && a.with.stream().allMatch(item -> !play.things.among(item, options).isEmpty()));
            if (answer != null) {
                give(answer.with, least, most);
            } else {
                options.subList(0, least).forEach(this::add);
            }
            return;
        }
        Wire.Step answer = play.script.answer(ask);
        if (answer != null && play.trying && callers.within(5, "chooseNewTarget", "RestrictionUntap", "PlayerImpl.untap")) {
            throw play.stop("incomparable", "XMage asks for this decision in pieces");
        } else if (answer != null) {
            giveInPieces(answer, answer.with, least, most);
        } else if (crewing && play.trying) {
            options.forEach(this::add);
        } else {
            guess(ask, least, most);
        }
    }

    private boolean isOnlySlot() {
        return source.getModes().size() == 1 && source.getTargets().size() == 1;
    }

    /** XMage may ask for one object at a time where the language takes all in one answer. */
    private void giveInPieces(Wire.Step answer, List<Wire.Item> items, int least, int most) {
        boolean split = most == 1 && items.size() > 1;
        play.choices.leftOver = split ? items.subList(1, items.size()) : null;
        play.choices.leftOverOf = answer;
        give(split ? items.subList(0, 1) : items, least, most);
        if (!split) {
            play.script.accepted(answer);
        }
    }

    private void guess(Script.Ask ask, int least, int most) {
        for (int n = 0; n < Math.min(Math.max(least, 1), most); n++) {
            Set<String> seen = new HashSet<>();
            List<UUID> distinct = new ArrayList<>(options().stream().filter(id -> seen.add(play.observer.likeness(id))).toList());
            int at = distinct.isEmpty() ? 0 : play.script.guess(ask, distinct.size() + (least == 0 ? 1 : 0));
            if (at < distinct.size()) {
                add(distinct.get(at));
            }
        }
    }

    private void give(List<Wire.Item> items, int least, int most) {
        if (items.size() < least || items.size() > most) {
            throw play.refuse("it takes from " + least + " to " + most + ", not " + items.size() + " (" + target.getTargetName() + ")");
        }
        for (Wire.Item item : items) {
            List<UUID> found = play.things.among(item, options());
            if (found.isEmpty()) {
                throw play.refuse(item + " is no option (" + target.getTargetName() + ")");
            }
            // A bare name leaves to a more exact item the object that it means.
            found.sort(Comparator.comparing(id -> items.stream().anyMatch(other -> other != item && other.name == null && play.things.fits(other, id))));
            add(found.get(0));
        }
    }

    /** Picks the targets of a division, and then their shares. */
    static boolean divide(Play play, Player player, TargetAmount amounts, Ability source) {
        int total = amounts.getAmountRemaining();
        if (total <= 0) {
            return false;
        }
        // A copy takes the targets, since the division takes each only with its share.
        TargetAmount copy = (TargetAmount) amounts.copy();
        Targets choice = new Targets(play, player, copy, null, source, false);
        List<UUID> options = choice.options();
        int most = Math.min(amounts.getMaxNumberOfTargets() > 0 ? amounts.getMaxNumberOfTargets() : total, total);
        List<String> reasons = amounts.isNotTarget() ? UNTARGETED : List.of("target");
        choice.pick(new Script.Ask(player, reasons, () -> options.stream().map(play.things::mention).toList()), options,
                Math.min(amounts.getMinNumberOfTargets(), options.size()), most);
        List<UUID> picked = copy.getTargets();
        if (picked.isEmpty()) {
            return false;
        }
        List<Integer> shares = play.choices.shares(player, "divide", picked, picked.stream().map(id -> new int[] {1, total}).toList(), total, total);
        for (int i = 0; i < picked.size(); i++) {
            amounts.addTarget(picked.get(i), shares.get(i), source, play.game);
        }
        return true;
    }
}
