#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>

#include "judge/sandbox/channel.hpp"
#include "judge/support/errors.hpp"

namespace kata {
namespace {

class Listening : public Channel {
 public:
  Listening(const Confined& child, const Descriptor& output, const Descriptor& errors)
      : end_(static_cast<int>(syscall(SYS_pidfd_open, child.pid(), 0))),
        listener_(child.listener().get()),
        output_(output),
        errors_(errors),
        earlyCalls_(child.earlyCalls()) {
    if (!end_) failWithErrno("cannot watch the sandboxed process");
    // From Linux 6.6, SECCOMP_IOCTL_NOTIF_SET_FLAGS lets the program and the judge hand over on one core.
    constexpr unsigned long kWakeInPlace = 1;
    ioctl(listener_, SECCOMP_IOW(4, std::uint64_t), kWakeInPlace);
  }

  std::optional<seccomp_data> nextCall(int milliseconds) override {
    if (!earlyCalls_.empty()) {
      request_ = earlyCalls_.back();
      earlyCalls_.pop_back();
      return request_.data;
    }
    std::array<pollfd, 2> events{{{end_.get(), POLLIN, 0}, {listener_, POLLIN, 0}}};
    if (poll(events.data(), events.size(), milliseconds) <= 0) return std::nullopt;
    ended_ = events[0].revents != 0;
    if (ended_) return std::nullopt;
    if ((events[1].revents & POLLIN) == 0) listener_ = -1;  // Hung up: the process is on its way out.
    seccomp_notif request{};
    if (ioctl(listener_, SECCOMP_IOCTL_NOTIF_RECV, &request) != 0) return std::nullopt;  // It died first.
    request_ = request;
    return request.data;
  }

  seccomp_notif lastRequest() const override { return request_; }

  void answer(const Decision& decision) override {
    seccomp_notif_resp response{request_.id, 0, -decision.error, 0};
    if (decision.kind == Decision::Proceed) response.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE;
    if (decision.kind == Decision::Duplicate)
      response = handOver(decision.stream == STDOUT_FILENO ? output_ : errors_);
    if (decision.kind == Decision::Nowhere)
      response = handOver(Descriptor(open("/dev/null", O_RDWR | O_CLOEXEC)));
    if (ioctl(listener_, SECCOMP_IOCTL_NOTIF_SEND, &response) != 0 && errno == EINVAL)
      failWithErrno("cannot resume a system call (the sandbox needs Linux 5.5 or newer)");
  }

  bool replaceStreams(const std::array<const Descriptor*, 3>& streams) override {
    for (std::uint32_t number = 0; number < streams.size(); ++number) {
      const auto file = static_cast<std::uint32_t>(streams[number]->get());
      seccomp_notif_addfd copy{request_.id, SECCOMP_ADDFD_FLAG_SETFD, file, number, 0};
      if (ioctl(listener_, SECCOMP_IOCTL_NOTIF_ADDFD, &copy) < 0) return false;
    }
    return true;
  }

 private:
  // The call returns a copy of this descriptor. Before Linux 5.9 it fails.
  seccomp_notif_resp handOver(const Descriptor& file) const {
    seccomp_notif_addfd copy{request_.id, 0, static_cast<std::uint32_t>(file.get()), 0, 0};
    const int number = ioctl(listener_, SECCOMP_IOCTL_NOTIF_ADDFD, &copy);
    return {request_.id, std::max(number, 0), number < 0 ? -EACCES : 0, 0};
  }

  Descriptor end_;
  int listener_;
  const Descriptor& output_;
  const Descriptor& errors_;
  std::vector<seccomp_notif> earlyCalls_;
  seccomp_notif request_{};
};

}  // namespace

std::unique_ptr<Channel> listeningChannel(const Confined& child, const Descriptor& output,
                                          const Descriptor& errors) {
  return std::make_unique<Listening>(child, output, errors);
}

}  // namespace kata
