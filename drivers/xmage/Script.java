package manaproof.xmage;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import mage.players.Player;

/** Finds a scenario's answer to one of XMage's questions, in its queues or its next steps. */
final class Script {
    private final Play play;
    private final Set<Wire.Step> used = new HashSet<>();
    private int chances;

    /**
     * One of XMage's questions. It gives no reasons, so a question has the likeliest first, and then the others that the
     * language could have for a question of its shape.
     */
    record Ask(Player player, List<String> reasons, Supplier<List<Wire.Item>> options) {}

    Script(Play play) {
        this.play = play;
    }

    List<String> wordsFor(String reason) {
        return Stream.concat(play.scenario.answers.stream(), play.scenario.steps.stream().map(s -> s.action != null ? s.action : s))
                .filter(s -> reason.equals(s.reason) && s.with != null).flatMap(s -> s.with.stream()).map(item -> item.word).toList();
    }

    boolean takenEarly(int step) {
        return step < play.scenario.steps.size() && used.contains(play.scenario.steps.get(step));
    }

    /** What is wrong with the end of the scenario, or null. */
    String unused() {
        for (Wire.Step answer : play.scenario.answers) {
            if (!used.contains(answer)) {
                return answer.player + "'s \"" + answer.reason + "\" answer was never used";
            }
        }
        return chances < play.scenario.chances.size() ? "a flip or a roll was never made" : null;
    }

    /** The next coin flip or die roll that the scenario has fixed, or null. */
    Wire.Chance chance(boolean coin) {
        List<Wire.Chance> all = play.scenario.chances;
        if (chances < all.size() && (all.get(chances).won != null) == coin) {
            return all.get(chances++);
        }
        throw play.stop("incomparable", "a coin or a die falls as the scenario doesn't say");
    }

    private static boolean isFor(Wire.Step step, Player player, List<String> reasons) {
        return step != null && (step.verb == null || step.is("answer")) && step.player.equals(player.getName()) && reasons.contains(step.reason);
    }

    private Wire.Step queued(Player player, List<String> reasons) {
        for (String reason : reasons) {
            for (Wire.Step answer : play.scenario.answers) {
                if (!used.contains(answer) && isFor(answer, player, List.of(reason))) {
                    return answer;
                }
            }
        }
        return null;
    }

    /** The reason of the question that the next step is about, or null if it is about none. */
    String comingReason() {
        Wire.Step step = play.peek();
        step = step != null && step.is("try") ? step.action : step;
        return step != null && step.is("answer", "observe") ? step.reason : null;
    }

    /** The next answer of a player for one of some reasons, which stays where it is, or null. */
    Wire.Step coming(Player player, List<String> reasons) {
        Wire.Step answer = queued(player, reasons);
        return answer == null && isFor(play.peek(), player, reasons) ? play.peek() : answer;
    }

    /** Uses up the answer that a scenario gives anyway to a question with only one, and returns it, or null. */
    Wire.Step forced(Ask ask, Predicate<Wire.Step> fits) {
        Wire.Step answer = queued(ask.player, ask.reasons);
        for (int i = play.next; (answer == null || !fits.test(answer)) && i < play.scenario.steps.size(); i++) {
            Wire.Step step = play.scenario.steps.get(i);
            if (!used.contains(step) && (!step.is("observe") || step.waiting)) {
                answer = isFor(step, ask.player, ask.reasons) ? step : null;
                break;
            }
        }
        boolean given = answer != null && fits.test(answer);
        if (given) {
            used.add(answer);
        }
        play.observer.asked(ask.player, given ? answer.reason : ask.reasons.get(0));
        return given ? answer : null;
    }

    /** The scenario's answer, after the checkpoints that look at the question, or null if it has none. */
    Wire.Step answer(Ask ask) {
        play.alive();
        if (play.trying) {
            return null;
        }
        Wire.Step answer = queued(ask.player, ask.reasons);
        if (answer != null) {
            used.add(answer);
        } else if (comingReason() != null && ask.reasons.contains(comingReason())) {
            answer = fromSteps(ask);
        }
        play.observer.asked(ask.player, answer != null ? answer.reason : ask.reasons.get(0));
        return answer;
    }

    private Wire.Step fromSteps(Ask ask) {
        Wire.Question question = new Wire.Question(ask.player.getName(), comingReason());
        question.options = play.peek().is("observe", "try") ? ask.options.get() : null;
        play.checkpoints(question, step -> true);
        Wire.Step step = play.peek();
        if (step == null) {
            throw play.finish();
        }
        if (isFor(step, ask.player, ask.reasons)) {
            return play.take();
        }
        if (step == play.scenario.steps.get(play.next).action && !step.is("answer")) {
            play.take();
            throw play.refuse("nobody has priority while a question waits");
        }
        return null;
    }

    /** Picks among the options of a question that the scenario leaves open. */
    int guess(Ask ask, int options) {
        return play.trying ? play.guesses.explore(options)
                : play.guesses.guess(options, play.running, "XMage asks " + ask.player.getName() + " \"" + ask.reasons.get(0) + '"');
    }

    /** Ends the trial of an answer that XMage has taken. */
    void accepted(Wire.Step answer) {
        if (answer != null && answer == play.scenario.steps.get(play.running).action) {
            play.taken();
        }
    }

    static List<Wire.Item> numbers(Iterable<Integer> numbers) {
        List<Wire.Item> items = new ArrayList<>();
        numbers.forEach(n -> items.add(Wire.Item.ofNumber(n)));
        return items;
    }
}
