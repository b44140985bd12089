#include "judge/sandbox/fork_server.hpp"

#include <fmt/core.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <list>

#include "judge/sandbox/channel.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"

namespace kata {
namespace {

// Each run inherits the server's limit on CPU time. It only stands behind the supervisor's.
constexpr double kServerSeconds = 200;
// So that the server itself never comes near that limit.
constexpr int kMostRunsOfServer = 20000;
constexpr std::size_t kServersOfThread = 8;
constexpr int kPollMilliseconds = 100;
constexpr int kMostPolls = 600;

// All that a run inherits from its server.
std::string inheritanceOf(const Job& job) {
  const Policy& policy = job.policy;
  Words parts = job.server + policy.extraCalls;
  parts.insert(parts.end(), policy.readable.begin(), policy.readable.end());
  parts.push_back(fmt::format("{} {} {} {} {}", job.limits.memoryBytes, job.limits.outputBytes,
                              policy.listsFolders, policy.reservesFreely, job.directory.string()));
  parts.insert(parts.end(), policy.writable.begin(), policy.writable.end());
  return join(parts, std::string(1, '\0'));
}

std::string requestFor(const Job& job) {
  const auto own =
      std::mismatch(job.arguments.begin(), job.arguments.end(), job.server.begin(), job.server.end()).first;
  std::string request;
  const Words count{std::to_string(job.environment.size())};
  for (const std::string& word : count + job.environment + Words(own, job.arguments.end()))
    request += word + '\0';
  return request;
}

class ForkServer {
 public:
  explicit ForkServer(const Job& job) : inheritance(inheritanceOf(job)) {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) != 0)
      failWithErrno("cannot open a channel to the sandbox");
    socket_ = Descriptor(ends[0]);
    const Descriptor itsEnd(ends[1]);
    Job own = job;
    own.arguments = job.server;
    own.input = &itsEnd;
    own.limits.cpuSeconds = kServerSeconds;
    own.policy.extraCalls.emplace_back("wait4");
    child_ = std::make_unique<Child>(own, unusedStream_, unusedStream_, true);
    if (!child_->isTraced()) channel_ = listeningChannel(*child_, unusedStream_, unusedStream_);
  }

  const Descriptor& listener() const { return child_->listener(); }
  const std::vector<seccomp_notif>& callsOfRun() const { return callsOfRun_; }
  bool isWornOut() const { return runs_ >= kMostRunsOfServer; }

  // The number of the new process. After a failure, the server is stopped for good.
  std::optional<pid_t> fork(const Job& job, const std::array<const Descriptor*, 3>& streams) {
    if (!channel_) return std::nullopt;
    ++runs_;
    callsOfRun_.clear();
    const bool hasForked = send(requestFor(job)) && letItFork(streams);
    const auto pid = hasForked ? parseCount(receive()) : std::nullopt;
    if (!pid) stop();
    return pid;
  }

  int reap(rusage& usage) {
    const Words reply = send("reap") ? splitWords(receive()) : Words();
    if (reply.size() != 2) {
      stop();
      return SIGKILL;
    }
    usage = {};
    usage.ru_utime.tv_usec = std::stol(reply[1]);
    return std::stoi(reply[0]);
  }

  const std::string inheritance;

 private:
  void stop() {
    channel_.reset();
    child_.reset();
  }

  bool send(const std::string& message) const {
    return ::send(socket_.get(), message.data(), message.size(), MSG_NOSIGNAL) == std::ssize(message);
  }

  // Returns whether the call was allowed.
  bool answerServer(const seccomp_data& call) {
    const Decision decision = decideCall(call, child_->pid(), memoryUsage(child_->pid()));
    if (decision.kind == Decision::Forbid) return false;
    channel_->answer(decision);
    return true;
  }

  // The server may need an answer before it can reply: from version 3.12, Python opens a file after each
  // fork. The new run shares the listener, so its calls are kept for its own supervisor.
  bool awaitReply() {
    for (int polls = 0; polls < kMostPolls && !channel_->ended();) {
      std::array<pollfd, 2> events{{{socket_.get(), POLLIN, 0}, {listener().get(), POLLIN, 0}}};
      poll(events.data(), events.size(), kPollMilliseconds);
      if (events[0].revents != 0) return true;
      const auto call = channel_->nextCall(0);
      if (!call) {
        ++polls;
      } else if (static_cast<pid_t>(channel_->lastRequest().pid) != child_->pid()) {
        callsOfRun_.push_back(channel_->lastRequest());
      } else if (!answerServer(*call)) {
        return false;
      }
    }
    return false;
  }

  // Empty if the server is gone.
  std::string receive() {
    if (!awaitReply()) return "";
    std::array<char, 64> message{};
    const ssize_t size = recv(socket_.get(), message.data(), message.size(), 0);
    return {message.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0))};
  }

  // Before its first fork, the server makes the calls of any start-up.
  bool letItFork(const std::array<const Descriptor*, 3>& streams) {
    for (int polls = 0; polls < kMostPolls && !channel_->ended();) {
      const auto call = channel_->nextCall(kPollMilliseconds);
      if (!call) {
        ++polls;
      } else if (call->nr == SYS_clone) {
        if (!channel_->replaceStreams(streams)) return false;
        channel_->answer({});
        return true;
      } else if (!answerServer(*call)) {
        return false;
      }
    }
    return false;
  }

  const Descriptor unusedStream_ = memoryFile();
  Descriptor socket_;
  std::unique_ptr<Child> child_;
  std::unique_ptr<Channel> channel_;
  std::vector<seccomp_notif> callsOfRun_;
  int runs_ = 0;
};

// Its number cannot be reused before `finish`, as the server waits until it is asked to reap.
class ForkedRun : public Confined {
 public:
  ForkedRun(std::shared_ptr<ForkServer> server, pid_t itsPid) : server_(std::move(server)), pid_(itsPid) {}
  ForkedRun(const ForkedRun&) = delete;
  ForkedRun& operator=(const ForkedRun&) = delete;
  ~ForkedRun() override {
    rusage unused{};
    if (pid_ > 0) ForkedRun::finish(unused);
  }

  pid_t pid() const override { return pid_; }
  const Descriptor& listener() const override { return server_->listener(); }
  bool isTraced() const override { return false; }
  std::vector<seccomp_notif> earlyCalls() const override { return server_->callsOfRun(); }
  int finish(rusage& usage) override {
    kill(std::exchange(pid_, -1), SIGKILL);
    return server_->reap(usage);
  }

 private:
  std::shared_ptr<ForkServer> server_;
  pid_t pid_;
};

// A confined process dies with the thread that started it, so each thread has its own.
std::shared_ptr<ForkServer> serverFor(const Job& job) {
  thread_local std::list<std::shared_ptr<ForkServer>> recent;
  recent.remove_if([](const auto& server) { return server->isWornOut(); });
  const std::string inheritance = inheritanceOf(job);
  const auto suits = [&](const auto& server) { return server->inheritance == inheritance; };
  const auto known = std::find_if(recent.begin(), recent.end(), suits);
  if (known != recent.end()) {
    recent.splice(recent.begin(), recent, known);
  } else {
    recent.push_front(std::make_shared<ForkServer>(job));
  }
  if (recent.size() > kServersOfThread) recent.pop_back();
  return recent.front();
}

}  // namespace

std::unique_ptr<Confined> forkedRun(const Job& job, const Descriptor& output, const Descriptor& errors) {
  throwIfInterrupted();  // Not later: half an exchange would leave the server out of step.
  if (job.limits.cpuSeconds >= kServerSeconds) return nullptr;
  const Descriptor noInput = job.input == nullptr ? memoryFile() : Descriptor();
  const Descriptor& input = job.input == nullptr ? noInput : *job.input;
  lseek(input.get(), 0, SEEK_SET);
  const std::shared_ptr<ForkServer> server = serverFor(job);
  const auto pid = server->fork(job, {&input, &output, &errors});
  if (!pid) return nullptr;
  return std::make_unique<ForkedRun>(server, *pid);
}

}  // namespace kata
