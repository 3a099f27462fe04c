package dev.hotlens.profile.perf;

import com.carrotsearch.hppc.BitMixer;
import dev.hotlens.io.Unsigned;
import org.jspecify.annotations.Nullable;

/**
 * The code mappings of a process at one moment. It is an immutable search tree (a treap) that
 * shares its nodes with earlier versions, so every moment can be kept and a fork copies nothing.
 */
final class AddressSpace {
  static final AddressSpace EMPTY = new AddressSpace(null);

  /** Keeps the shape of the tree out of the hands of whoever chose the addresses. */
  private static final long SEED = System.nanoTime();

  /**
   * From {@code first} to {@code last} inclusive, an address plus {@code bias} is a file offset.
   */
  record Mapping(long first, long last, int file, long bias) {
    boolean holds(long address) {
      return !Unsigned.less(last - first, address - first);
    }

    private long priority() {
      return BitMixer.mix64(first ^ SEED);
    }
  }

  private record Node(@Nullable Node left, Mapping mapping, @Nullable Node right) {}

  private final @Nullable Node root;

  private AddressSpace(@Nullable Node root) {
    this.root = root;
  }

  boolean isEmpty() {
    return root == null;
  }

  @Nullable Mapping find(long address) {
    Node node = root;
    while (node != null && !node.mapping.holds(address)) {
      node = Unsigned.less(address, node.mapping.first) ? node.left : node.right;
    }
    return node == null ? null : node.mapping;
  }

  /** A new mapping replaces whatever it covers; perf records no unmapping. */
  AddressSpace with(Mapping added) {
    Node tree = below(root, added.first);
    Mapping low = find(added.first);
    if (low != null && low.first != added.first) {
      tree = append(tree, new Mapping(low.first, added.first - 1, low.file, low.bias));
    }
    tree = append(tree, added);
    Mapping high = find(added.last);
    if (high != null && high.last != added.last) {
      tree = append(tree, new Mapping(added.last + 1, high.last, high.file, high.bias));
    }
    return new AddressSpace(join(tree, above(root, added.last)));
  }

  private static @Nullable Node below(@Nullable Node node, long address) {
    if (node == null) {
      return null;
    }
    return Unsigned.less(node.mapping.last, address)
        ? new Node(node.left, node.mapping, below(node.right, address))
        : below(node.left, address);
  }

  private static @Nullable Node above(@Nullable Node node, long address) {
    if (node == null) {
      return null;
    }
    return Unsigned.less(address, node.mapping.first)
        ? new Node(above(node.left, address), node.mapping, node.right)
        : above(node.right, address);
  }

  private static @Nullable Node append(@Nullable Node tree, Mapping mapping) {
    return join(tree, new Node(null, mapping, null));
  }

  private static @Nullable Node join(@Nullable Node low, @Nullable Node high) {
    if (low == null || high == null) {
      return low == null ? high : low;
    }
    return low.mapping.priority() > high.mapping.priority()
        ? new Node(low.left, low.mapping, join(low.right, high))
        : new Node(join(low, high.left), high.mapping, high.right);
  }
}
