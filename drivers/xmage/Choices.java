package manaproof.xmage;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedList;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mage.abilities.Ability;
import mage.abilities.Mode;
import mage.abilities.Modes;
import mage.abilities.TriggeredAbility;
import mage.choices.Choice;
import mage.choices.ChoiceHintType;
import mage.constants.CardType;
import mage.constants.SubType;
import mage.counters.CounterType;
import mage.players.Player;
import mage.target.Target;

/** Answers XMage's questions that are no choice of objects. */
final class Choices {
    private static final Pattern PAY_MANA = Pattern.compile("(?i)^pay ((?:\\{[0-9WUBRGC]+})+)[ ?]");
    private static final List<Wire.Item> YES_OR_NO = List.of(Wire.Item.ofWord("yes"), Wire.Item.ofWord("no"));
    private static final int MOST_LISTED = 100;

    Target lastTarget;
    /** What is left of an answer whose objects XMage takes one at a time, or null. */
    List<Wire.Item> leftOver;
    Wire.Step leftOverOf;
    private final Play play;
    private final LinkedList<UUID> cardOrder = new LinkedList<>(), triggerOrder = new LinkedList<>();
    private final LinkedList<Integer> modesLeft = new LinkedList<>();

    Choices(Play play) {
        this.play = play;
    }

    private Action actionOf(Ability source) {
        return play.action != null && play.action.owns(source) ? play.action : null;
    }

    boolean may(Player player) {
        Script.Ask ask = new Script.Ask(player, List.of("may"), () -> YES_OR_NO);
        Wire.Step answer = play.script.answer(ask);
        play.script.accepted(answer);
        return answer != null ? answer.with.get(0).word.equals("yes") : play.script.guess(ask, 2) == 0;
    }

    /** XMage's yes or no, which may have labels. It also stands for optional costs, two modes, and whether to pick anything. */
    boolean use(Player player, String message, String yes, Ability source) {
        Hidden.Callers callers = Hidden.callers();
        Action action = play.action;
        if (callers.within(1, "flipCoins", "checkInfiniteLoop")) {
            return true;
        }
        if (leftOver != null) {
            return true;
        }
        if (callers.within(1, "SkipUntapOptional")) {
            return !may(player); // the card says that it may stay tapped, and XMage asks whether it untaps
        }
        if (callers.within(1, "handleBanding") || play.placing && play.script.coming(player, List.of("may", "mode")) == null) {
            return false;
        }
        if (callers.within(1, "handlePhyrexian")) {
            boolean pays = action != null && (action.life >= 2 || play.trying && action.step.life == null && play.guesses.explore(2) == 1);
            if (pays) {
                action.life -= 2;
            }
            return pays;
        }
        if (action != null && callers.within(3, "addOptionalAdditionalCosts", "changeModes")) {
            return action.spend(callers.methods().get(0) + " " + message, "additional");
        }
        Matcher cost = PAY_MANA.matcher(message);
        if (cost.find() && !play.payment.canPay(player, source, Payment.parse(cost.group(1)))) {
            play.script.forced(new Script.Ask(player, List.of("may"), null), answer -> answer.with.get(0).word.equals("no"));
            return false;
        }
        if (play.script.coming(player, List.of("may")) != null || "may".equals(play.script.comingReason())) {
            return may(player);
        }
        if (yes != null && !yes.equalsIgnoreCase("yes") && (play.script.coming(player, List.of("mode")) != null || "mode".equals(play.script.comingReason()))) {
            return number(player, List.of("mode"), 1, 2) == 1;
        }
        if (callers.within(1, "chooseNewTarget") && "target".equals(play.script.comingReason())) {
            return true; // XMage asks for each target, and the language once
        }
        List<String> picks = Stream.concat(Targets.UNTARGETED.stream(), Stream.of("number")).toList();
        Wire.Step pick = play.script.coming(player, picks);
        if (pick != null && (pick.with.isEmpty() || Integer.valueOf(0).equals(pick.with.get(0).number)) && !play.trying) {
            play.script.accepted(play.script.answer(new Script.Ask(player, List.of(pick.reason), () -> null)));
            return false;
        }
        return yes == null && (pick != null || play.script.comingReason() != null && picks.contains(play.script.comingReason())) || may(player);
    }

    int x(Player player, Ability source, int least, int most) {
        Action action = actionOf(source);
        if (action == null || action.x == null) {
            return number(player, List.of("x-value", "number"), least, most);
        }
        int x = action.x;
        action.x = null;
        if (x < least || x > most) {
            throw play.refuse("X can't be " + x);
        }
        return x;
    }

    int number(Player player, List<String> reasons, int least, int most) {
        Script.Ask ask = new Script.Ask(player, reasons, () -> most - least > MOST_LISTED ? null : Script.numbers(IntStream.rangeClosed(least, most).boxed().toList()));
        if (least >= most) {
            play.script.forced(ask, answer -> answer.with.get(0).number == least);
            return least;
        }
        Wire.Step answer = play.script.answer(ask);
        if (answer == null) {
            return least + play.script.guess(ask, play.trying ? (int) Math.min(4, 1L + most - least) : 2);
        }
        int n = answer.with.get(0).number;
        if (n < least || n > most) {
            throw play.refuse(n + " is not from " + least + " to " + most);
        }
        if (play.trying && most - least > MOST_LISTED) {
            throw play.stop("incomparable", "XMage takes any number here, and only then sees whether it can be paid");
        }
        play.script.accepted(answer);
        return n;
    }

    /** The index of one of some words. */
    int word(Player player, String reason, List<String> words) {
        List<String> reasons = Stream.of(reason, "mode").distinct().toList();
        Script.Ask ask = new Script.Ask(player, reasons, () -> reason.equals("name") ? null : reason.equals("mode") || "mode".equals(play.script.comingReason())
                ? Script.numbers(IntStream.rangeClosed(1, words.size()).boxed().toList())
                : words.stream().map(w -> reason.equals("number") ? Wire.Item.ofNumber(Integer.parseInt(w)) : Wire.Item.ofWord(w)).toList());
        Function<Wire.Step, Integer> place = answer -> answer.with.size() != 1 ? -1 : answer.reason.equals("mode") ? answer.with.get(0).number - 1
                : words.stream().map(Catalog::fold).toList().indexOf(Catalog.fold(answer.with.get(0).toString()));
        if (words.size() == 1) {
            play.script.forced(ask, answer -> place.apply(answer) == 0);
            return 0;
        }
        Wire.Step answer = play.script.answer(ask);
        if (answer == null) {
            return play.script.guess(ask, play.trying ? Math.min(words.size(), Payment.COLORS.size()) : words.size());
        }
        int at = place.apply(answer);
        if (answer.with.size() != 1 || answer.reason.equals("mode") && !reason.equals("mode")) {
            throw play.stop("incomparable", "XMage asks for one word here");
        }
        if (at < 0 || at >= words.size()) {
            throw play.refuse(answer.with.get(0) + " is no option");
        }
        play.script.accepted(answer);
        return at;
    }

    boolean choose(Player player, Choice choice) {
        List<String> keys = new ArrayList<>(choice.isKeyChoice() ? choice.getKeyChoices().keySet() : choice.getChoices());
        List<String> words = keys.stream().map(key -> (choice.isKeyChoice() ? choice.getKeyChoices().get(key) : key).toLowerCase(Locale.ROOT)).toList();
        if (keys.isEmpty()) {
            return false;
        }
        Hidden.Callers callers = Hidden.callers();
        boolean colors = Payment.COLORS.containsAll(words);
        int at;
        if (callers.within(1, "activateAlternateOrAdditionalCosts")) {
            at = alternativeCost(words);
        } else if (callers.within(1, "chooseApprovingObject")) {
            at = play.script.guess(new Script.Ask(player, List.of("priority"), null), words.size());
        } else if (colors && play.payment.wanted != null) {
            at = words.indexOf(play.payment.color(words));
        } else {
            at = word(player, colors ? "color" : choice.getHintType() == ChoiceHintType.CARD ? "name" : words.stream().allMatch(w -> w.matches("\\d+")) ? "number"
                    : words.stream().allMatch(Choices::isType) ? "type" : "mode", words);
        }
        if (choice.isKeyChoice()) {
            choice.setChoiceByKey(keys.get(at));
        } else {
            choice.setChoice(keys.get(at));
        }
        return true;
    }

    private static boolean isType(String word) {
        return Stream.concat(Stream.of(SubType.values()), Stream.of(CardType.values())).anyMatch(type -> type.toString().equalsIgnoreCase(word))
                || CounterType.findByName(word) != null;
    }

    /** The last option is the mana cost, unless an alternative is a must. */
    private int alternativeCost(List<String> options) {
        Action action = play.action;
        if (action != null && play.trying && action.step.using.isEmpty() && !action.step.free) {
            return play.guesses.explore(options.size());
        }
        for (int i = 0; action != null && i < options.size(); i++) {
            if (!options.get(i).startsWith("cast with no alternative") && (action.step.free || action.spend(options.get(i), "alternative"))) {
                return i;
            }
        }
        return options.size() - 1;
    }

    /** XMage asks for one mode at a time, and the language for all at once. */
    Mode mode(Player player, Modes modes, Ability source) {
        List<Mode> printed = new ArrayList<>(modes.values());
        List<Integer> open = modes.getAvailableModes(source, play.game).stream()
                .filter(mode -> mode.getTargets().canChoose(source.getControllerId(), source, play.game))
                .filter(mode -> modes.isMayChooseSameModeMoreThanOnce() || !modes.getSelectedModes().contains(mode.getId()))
                .map(mode -> printed.indexOf(mode) + 1).toList();
        if (modes.getSelectedModes().isEmpty()) {
            modesLeft.clear();
            modesLeft.addAll(allModes(player, modes, source, open));
        }
        Integer n = modesLeft.poll();
        if (n != null && !open.contains(n)) {
            throw play.refuse("mode " + n + " can't be chosen");
        }
        return n == null ? null : printed.get(n - 1);
    }

    private List<Integer> allModes(Player player, Modes modes, Ability source, List<Integer> open) {
        Action action = actionOf(source);
        Script.Ask ask = new Script.Ask(player, List.of("mode"), () -> Script.numbers(open));
        int least = modes.isMayChooseNone() ? 0 : modes.getMinModes();
        List<Integer> picked = action == null ? null : action.modes;
        Wire.Step answer = null;
        if (picked != null) {
            action.modes = null;
        } else if (open.size() <= least && !modes.isMayChooseSameModeMoreThanOnce() || open.isEmpty()) {
            play.script.forced(ask, a -> a.with.stream().map(item -> item.number).toList().equals(open));
            return open;
        } else if ((answer = play.script.answer(ask)) != null) {
            picked = answer.with.stream().map(item -> item.number).toList();
        } else {
            int first = play.script.guess(ask, open.size());
            return IntStream.range(0, Math.max(least, 1)).mapToObj(i -> open.get((first + i) % open.size())).toList();
        }
        if (picked.size() < least || !open.containsAll(picked) || tooMany(picked, modes, source)
                || !modes.isMayChooseSameModeMoreThanOnce() && picked.stream().distinct().count() < picked.size()) {
            throw play.refuse("modes " + picked + " can't be chosen");
        }
        play.script.accepted(answer);
        return picked.stream().sorted().toList();
    }

    private boolean tooMany(List<Integer> picked, Modes modes, Ability source) {
        List<Mode> printed = new ArrayList<>(modes.values());
        return modes.getMaxPawPrints() == 0 ? picked.size() > modes.getMaxModes(play.game, source)
                : picked.stream().mapToInt(n -> printed.get(n - 1).getPawPrintValue()).sum() > modes.getMaxPawPrints();
    }

    /** An order of some things, as the language gives it. */
    private <T> List<T> order(Player player, String reason, List<T> things, Function<T, Wire.Item> mention, BiPredicate<Wire.Item, T> fits, Function<T, String> likeness) {
        Script.Ask ask = new Script.Ask(player, List.of(reason), () -> things.stream().map(mention).toList());
        boolean alike = things.stream().map(likeness).distinct().count() == 1;
        Wire.Step answer = alike && !reason.equals(play.script.comingReason()) ? play.script.forced(ask, a -> true) : play.script.answer(ask);
        List<T> left = new ArrayList<>(things), order = new ArrayList<>();
        if (answer == null || answer.with.get(0).word != null) {
            if (!alike && answer == null && play.script.guess(ask, 2) == 1) {
                Collections.reverse(left);
            }
            return left;
        }
        for (Wire.Item item : answer.with) {
            left.stream().filter(thing -> fits.test(item, thing)).findFirst().ifPresent(thing -> {
                order.add(thing);
                left.remove(thing);
            });
        }
        if (!left.isEmpty() || order.size() < answer.with.size()) {
            throw play.stop(play.trying ? "refused" : "incomparable", "XMage has other things to order: " + things.stream().map(mention).toList());
        }
        play.script.accepted(answer);
        return order;
    }

    /** XMage asks for one card at a time, and puts each on the top or the bottom. */
    UUID nextCard(Player player, Collection<UUID> cards, boolean top) {
        cardOrder.retainAll(cards);
        if (cardOrder.size() != cards.size()) {
            cardOrder.clear();
            cardOrder.addAll(order(player, "order-cards", new ArrayList<>(cards), play.things::mention, play.things::fits, play.observer::likeness));
        }
        UUID next = top ? cardOrder.pollLast() : cardOrder.pollFirst();
        if (cardOrder.size() == 1) {
            cardOrder.clear();
        }
        return next;
    }

    /** XMage asks which goes on the stack next, and the language which resolves first. */
    TriggeredAbility nextTrigger(Player player, List<TriggeredAbility> waiting) {
        triggerOrder.retainAll(waiting.stream().map(Ability::getId).toList());
        if (triggerOrder.isEmpty()) {
            List<TriggeredAbility> printed = new ArrayList<>(waiting);
            printed.sort(Comparator.comparing(a -> play.things.source(a).ability, Comparator.nullsLast(Comparator.naturalOrder())));
            order(player, "order-triggers", printed, play.things::source,
                    (item, a) -> a.getSourceId() != null && play.things.fits(item, a.getSourceId()) && (item.ability == null || item.ability.equals(play.things.source(a).ability)),
                    a -> a.getRule()).forEach(a -> triggerOrder.push(a.getId()));
        }
        UUID next = triggerOrder.poll();
        return waiting.stream().filter(a -> a.getId().equals(next)).findFirst().orElseThrow();
    }

    /** The index of the replacement effect to apply first, given the source of each, which may be null. */
    int replacement(Player player, List<UUID> sources) {
        Script.Ask ask = new Script.Ask(player, List.of("replacement"), () -> sources.contains(null) ? null : sources.stream().map(play.things::mention).toList());
        Wire.Step answer = sources.size() < 2 || play.placing ? null : play.script.answer(ask);
        if (answer == null) {
            return sources.size() < 2 || play.placing || play.trying ? 0 : play.script.guess(ask, sources.size());
        }
        Wire.Item item = answer.with.get(0);
        int at = IntStream.range(0, sources.size()).filter(i -> sources.get(i) != null && play.things.fits(item, sources.get(i)))
                .skip(item.ability == null ? 0 : item.ability - 1).findFirst().orElseThrow(() -> play.stop("incomparable", "XMage offers no effect of " + item));
        play.script.accepted(answer);
        return at;
    }

    /** Shares within their bounds, whose sum is within its own. What they leave of the most goes to a recipient that XMage doesn't list. */
    List<Integer> shares(Player player, String reason, List<UUID> among, List<int[]> bounds, int least, int most) {
        Script.Ask ask = new Script.Ask(player, List.of(reason), () -> least < most ? null : among.stream().map(play.things::mention).toList());
        int fixed = bounds.stream().mapToInt(b -> b[0]).sum();
        boolean forced = least == most && (among.size() == 1 || fixed == most);
        Wire.Step answer = forced ? play.script.forced(ask, a -> true) : play.script.answer(ask);
        List<Integer> shares = new ArrayList<>(bounds.stream().map(b -> answer == null ? b[0] : 0).toList());
        if (answer == null) {
            int at = forced ? 0 : play.script.guess(ask, Math.max(among.size(), 2));
            shares.set(at % among.size(), shares.get(at % among.size()) + (at == 0 ? least : most) - fixed);
            return shares;
        }
        List<UUID> left = new ArrayList<>(among);
        int elsewhere = 0;
        for (Wire.Item item : answer.with) {
            List<UUID> found = play.things.among(item, left);
            if (found.isEmpty()) {
                elsewhere += item.share;
            } else {
                shares.set(among.indexOf(found.get(0)), item.share);
                left.remove(found.get(0));
            }
        }
        int sum = shares.stream().mapToInt(n -> n).sum();
        if (sum < least || sum + elsewhere != most || IntStream.range(0, among.size()).anyMatch(i -> shares.get(i) < bounds.get(i)[0])) {
            throw play.refuse("that division is illegal");
        }
        play.script.accepted(answer);
        return shares;
    }
}
