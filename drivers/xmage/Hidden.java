package manaproof.xmage;

import java.lang.reflect.Field;
import java.util.List;

/** What XMage has no method for: some of its fields, and why it makes a callback. */
final class Hidden {
    private Hidden() {}

    private static Field field(Class<?> type, String name) throws NoSuchFieldException {
        Field field = type.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }

    @SuppressWarnings("unchecked")
    static <T> T get(Class<?> type, Object of, String name) {
        try {
            return (T) field(type, name).get(of);
        } catch (ReflectiveOperationException e) {
            throw new Stop("unsupported", "this build of XMage has no " + type.getSimpleName() + "." + name);
        }
    }

    static void set(Class<?> type, Object of, String name, Object value) {
        try {
            field(type, name).set(of, value);
        } catch (ReflectiveOperationException e) {
            throw new Stop("unsupported", "this build of XMage has no " + type.getSimpleName() + "." + name);
        }
    }

    /** The methods of XMage that led to this callback, as Class.method, the innermost first. */
    static Callers callers() {
        return new Callers(StackWalker.getInstance().walk(frames -> frames
                .filter(frame -> frame.getClassName().startsWith("mage."))
                .limit(14)
                .map(frame -> frame.getClassName().substring(frame.getClassName().lastIndexOf('.') + 1) + "." + frame.getMethodName())
                .toList()));
    }

    record Callers(List<String> methods) {
        /** Whether one of the innermost callers has one of these parts in its name. */
        boolean within(int depth, String... parts) {
            return methods.stream().limit(depth).anyMatch(method -> List.of(parts).stream().anyMatch(method::contains));
        }
    }
}
