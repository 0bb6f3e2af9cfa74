// The part of queens.h that knows the containers of C++.

template <class T> concept _q_container = requires(const T &it) {
    typename T::value_type;
    it.size();
    it.begin();
};
template <class T> concept _q_pair = requires { typename T::first_type; };

// How many containers lie inside one another, so that a list of solutions can be told from a board.
template <class T> constexpr int _q_rank() {
    if constexpr (_q_container<T>) return 1 + _q_rank<typename T::value_type>();
    else return 0;
}

template <class T> void _q_describe(const T &value) {
    if constexpr (__is_same(T, std::string)) {
        _q_text(value.data(), value.size());
    } else if constexpr (_q_pair<T>) {
        _q_open(_Q_SEQUENCE, 1, 2);
        _q_describe(value.first);
        _q_describe(value.second);
        _q_close();
    } else if constexpr (_q_container<T>) {
        int container = requires { typename T::mapped_type; } ? _Q_MAP
            : requires { typename T::key_type; } ? _Q_SET : _Q_SEQUENCE;
        if (_q_open(container, _q_rank<T>(), value.size()))
            for (const auto &item : value) _q_describe<typename T::value_type>(item);
        _q_close();
    } else if constexpr (requires { value.to_ullong(); }) {
        if (_q_open(_Q_SEQUENCE, 1, value.size()))
            for (unsigned bit = 0; bit < value.size(); bit++) _q_describe(value.test(bit));
        _q_close();
    } else if constexpr (__is_integral(T)) {
        _q_single(&value, _Q_KIND(value), sizeof value);
    } else {
        _q_single(nullptr, _Q_OTHER, 0);
    }
}

template <class Index> Index _q_at(int access, _q_address start, long size, long bytes, Index index) {
    if constexpr (__is_integral(Index)) _q_index(access, start, size, bytes, index);
    return index;
}

template <class T, class Index> requires(__is_class(T))
Index _q_at(int access, const T &items, long, long, Index index) {
    // A map has no constant `[]`, and a string's terminator may be read.
    if constexpr (_q_container<T> && __is_integral(Index) && requires { items[index]; }) {
        bool is_terminator = __is_same(T, std::string) && index == items.size();
        if (!is_terminator) _q_index(access, nullptr, 1, items.size(), index);
    }
    return index;
}

template <class Call> void _q_answer(Call call) {
    if constexpr (__is_void(decltype(call()))) {
        call();
    } else {
        auto value = call();
        _q_result();
        _q_describe(value);
    }
}

#define _Q_AT(access, a, ...) _q_at(access, (a), sizeof((a)[__VA_ARGS__]), _Q_BYTES(a), (__VA_ARGS__))
#define _Q_VALUE(id, x) _q_name(id); _q_describe(x);
#define _Q_ANSWER(call) _q_answer([&] { return call; });
