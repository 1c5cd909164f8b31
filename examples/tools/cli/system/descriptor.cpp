// Channels on bare POSIX descriptors. The command must build with nothing installed and no network, and such a build
// has always had engines and DXP there. Any other build uses libuv_channel.cpp.

#include <cerrno>
#include <csignal>
#include <stdexcept>
#include <system_error>
#include <thread>
#include <utility>

#include "channel.hpp"

#ifndef _WIN32
#include <fcntl.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

extern char** environ;
#endif

namespace hopstone::cli {

#ifdef _WIN32

std::unique_ptr<process> start_process(const std::string& /*command_line*/) {
    throw std::runtime_error(
        "this build has no outside engines and no DXP, which need libuv on Windows. Install that or connect to the "
        "network, and run CMake again");
}
std::unique_ptr<channel> connect_to(const std::string& /*host*/, int /*port*/, deadline /*until*/) {
    return start_process("");
}
std::unique_ptr<channel> accept_on(const std::string& /*host*/, int /*port*/, const std::function<void(int)>&) {
    return start_process("");
}

#else

namespace {

class descriptor final : public channel {
public:
    /// Takes what a system call returned, and throws about `what` if that was a failure.
    descriptor(int number, const std::string& what) : number_(number) {
        if (number < 0) throw std::system_error(errno, std::generic_category(), what);
        fcntl(number, F_SETFD, FD_CLOEXEC);
    }
    descriptor(const descriptor&) = delete;
    descriptor& operator=(const descriptor&) = delete;
    ~descriptor() override { close(number_); }

    [[nodiscard]] int number() const { return number_; }

    void turn_on(int level, int option) const {
        const int on = 1;
        setsockopt(number_, level, option, &on, sizeof on);
    }

    [[nodiscard]] bool is_ready(short events, deadline until) const {
        for (int left = 1; left > 0;) {
            left = milliseconds_to_wait(until);
            if (pollfd watched{number_, events, 0}; poll(&watched, 1, left) > 0) return true;
        }
        return false;
    }

    std::optional<std::string> read(deadline until) override {
        while (is_ready(POLLIN, until)) {
            char bytes[16384];
            const ssize_t size = ::read(number_, bytes, sizeof bytes);
            if (size >= 0) return std::string(bytes, static_cast<std::size_t>(size));
            if (errno != EINTR && errno != EAGAIN) return "";
        }
        return std::nullopt;
    }

    bool write(std::string_view bytes, deadline until) override {
        std::signal(SIGPIPE, SIG_IGN);  // A reader that has gone must not end this process.
        fcntl(number_, F_SETFL, O_NONBLOCK);
        while (!bytes.empty() && is_ready(POLLOUT, until)) {
            const ssize_t size = ::write(number_, bytes.data(), bytes.size());
            if (size < 0 && errno != EINTR && errno != EAGAIN) return false;
            if (size > 0) bytes.remove_prefix(static_cast<std::size_t>(size));
        }
        return bytes.empty();
    }

private:
    int number_;
};

void open_pipe(std::optional<descriptor>& reading, std::optional<descriptor>& writing) {
    int ends[] = {-1, -1};
    if (pipe(ends) != 0) throw std::system_error(errno, std::generic_category(), "cannot open a pipe");
    reading.emplace(ends[0], "pipe");
    writing.emplace(ends[1], "pipe");
}

class posix_process final : public process {
public:
    explicit posix_process(std::string command_line) {
        std::optional<descriptor> its_input;
        std::optional<descriptor> its_output;
        open_pipe(its_input, input_);
        open_pipe(output_, its_output);
        posix_spawn_file_actions_t files;
        posix_spawn_file_actions_init(&files);
        posix_spawn_file_actions_adddup2(&files, its_input->number(), STDIN_FILENO);
        posix_spawn_file_actions_adddup2(&files, its_output->number(), STDOUT_FILENO);

        sigset_t restored;
        sigemptyset(&restored);
        sigaddset(&restored, SIGPIPE);
        posix_spawnattr_t attributes;
        posix_spawnattr_init(&attributes);
        posix_spawnattr_setsigdefault(&attributes, &restored);
        posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

        char name[] = "sh";
        char option[] = "-c";
        char* const words[] = {name, option, command_line.data(), nullptr};
        const int failure = posix_spawn(&id_, "/bin/sh", &files, &attributes, words, environ);
        posix_spawnattr_destroy(&attributes);
        posix_spawn_file_actions_destroy(&files);
        if (failure != 0) throw std::system_error(failure, std::generic_category(), "cannot run /bin/sh");
    }

    ~posix_process() override {
        kill(-id_, SIGKILL);
        if (ending_) return;
        kill(id_, SIGKILL);  // It may have left the group.
        waitpid(id_, nullptr, 0);
    }

    std::optional<std::string> read(deadline until) override { return output_->read(until); }
    bool write(std::string_view bytes, deadline until) override { return input_ && input_->write(bytes, until); }
    [[nodiscard]] int id() const override { return id_; }
    void close_input() override { input_.reset(); }

    std::optional<ending> wait(deadline until) override {
        for (int state = 0; !ending_; std::this_thread::sleep_for(std::chrono::milliseconds(2))) {
            if (waitpid(id_, &state, WNOHANG) != 0) {
                return ending_ = WIFSIGNALED(state) ? ending{0, WTERMSIG(state)} : ending{WEXITSTATUS(state), 0};
            }
            if (deadline::clock::now() >= until) break;
        }
        return ending_;
    }

private:
    pid_t id_ = 0;
    std::optional<descriptor> input_;
    std::optional<descriptor> output_;
    std::optional<ending> ending_;
};

/// A socket for the first of a host's addresses for which `attempt` returns zero, and not an error number.
template <class Attempt>
std::unique_ptr<descriptor> first_socket(const std::string& action, const std::string& host, int port,
                                         Attempt attempt) {
    const std::string failure = connection_failure(action, host, port);
    addrinfo wanted{};
    wanted.ai_socktype = SOCK_STREAM;
    addrinfo* found = nullptr;
    if (const int code = getaddrinfo(host.c_str(), std::to_string(port).c_str(), &wanted, &found); code != 0) {
        throw std::runtime_error(failure + ": " + gai_strerror(code));
    }
    const std::unique_ptr<addrinfo, void (*)(addrinfo*)> owner(found, freeaddrinfo);

    int code = 0;
    for (const addrinfo* address = found; address != nullptr; address = address->ai_next) {
        const int number = socket(address->ai_family, SOCK_STREAM, 0);
        code = errno;
        if (number < 0) continue;
        auto end = std::make_unique<descriptor>(number, failure);
        code = attempt(*end, *address);
        if (code == 0) return end;
    }
    throw std::system_error(code, std::generic_category(), failure);
}

}  // namespace

std::unique_ptr<process> start_process(const std::string& command_line) {
    return std::make_unique<posix_process>(command_line);
}

std::unique_ptr<channel> connect_to(const std::string& host, int port, deadline until) {
    return first_socket("connect to", host, port, [&](const descriptor& end, const addrinfo& address) {
        end.turn_on(IPPROTO_TCP, TCP_NODELAY);
        fcntl(end.number(), F_SETFL, O_NONBLOCK);
        if (connect(end.number(), address.ai_addr, address.ai_addrlen) != 0 && errno != EINPROGRESS) return errno;
        if (!end.is_ready(POLLOUT, until)) return ETIMEDOUT;
        int code = 0;
        socklen_t size = sizeof code;
        getsockopt(end.number(), SOL_SOCKET, SO_ERROR, &code, &size);
        return code;
    });
}

std::unique_ptr<channel> accept_on(const std::string& host, int port, const std::function<void(int)>& on_listening) {
    const auto listener = first_socket("listen on", host, port, [](const descriptor& end, const addrinfo& address) {
        end.turn_on(SOL_SOCKET, SO_REUSEADDR);
        return bind(end.number(), address.ai_addr, address.ai_addrlen) == 0 && listen(end.number(), 1) == 0 ? 0 : errno;
    });
    sockaddr_in6 bound{};  // Both families keep the port in the same place.
    socklen_t size = sizeof bound;
    getsockname(listener->number(), reinterpret_cast<sockaddr*>(&bound), &size);
    on_listening(ntohs(bound.sin6_port));

    auto peer =
        std::make_unique<descriptor>(accept(listener->number(), nullptr, nullptr), "cannot accept a connection");
    peer->turn_on(IPPROTO_TCP, TCP_NODELAY);
    return peer;
}

#endif

}  // namespace hopstone::cli
