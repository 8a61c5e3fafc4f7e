(* The rules of probability, on finite sets given as lists. `posterior` is the shipped formula. *)
Require Import Reals List Lia Lra Sums Shipped.
Open Scope R_scope.

Theorem marginals_in_any_order : forall A B (p : A -> B -> R) xs ys,
  sum (fun x => sum (p x) ys) xs = sum (fun y => sum (fun x => p x y) xs) ys.
Proof. intros. apply sum_swap. Qed.

Section Hypotheses.
Context {H : Type} (hs : list H).

Definition evidence (prior like : H -> R) := sum (fun h => prior h * like h) hs.
Definition updated prior like h := prior h * like h / evidence prior like.

Lemma posterior_is_updated prior like : posterior (map prior hs) (map like hs) = map (updated prior like) hs.
Proof. unfold posterior. rewrite combine_maps, sum_map, map_map. reflexivity. Qed.

(* The posterior is a distribution, and p(h | e) p(e) = p(h) p(e | h). *)
Theorem bayes_rule : forall prior like, 0 < evidence prior like ->
  sum (fun p => p) (posterior (map prior hs) (map like hs)) = 1 /\
  map (fun p => p * evidence prior like) (posterior (map prior hs) (map like hs)) = map (fun h => prior h * like h) hs.
Proof.
  intros prior like Hpos. rewrite posterior_is_updated, sum_map, map_map. unfold updated. split.
  - rewrite (sum_ext _ (fun h => / evidence prior like * (prior h * like h))) by (intros; field; lra).
    rewrite sum_scale. fold (evidence prior like). field. lra.
  - apply map_ext. intros. field. lra.
Qed.

(* p(e) = sum of p(h) p(e | h) is a distribution over e, and averaging the posterior over it gives the prior back. *)
Theorem total_probability : forall E (es : list E) prior (like : E -> H -> R),
  sum prior hs = 1 -> (forall h, sum (fun e => like e h) es = 1) -> (forall e, In e es -> 0 < evidence prior (like e)) ->
  sum (fun e => evidence prior (like e)) es = 1 /\
  forall h, sum (fun e => evidence prior (like e) * updated prior (like e) h) es = prior h.
Proof.
  intros E es prior like Hprior Hlike Hpos. split.
  - unfold evidence. rewrite sum_swap, <- Hprior. apply sum_ext. intros. rewrite sum_scale, Hlike. lra.
  - intros h. rewrite (sum_ext _ (fun e => prior h * like e h)).
    + rewrite sum_scale, Hlike. lra.
    + intros e He. specialize (Hpos e He). unfold updated. field. lra.
Qed.

Theorem updating_twice : forall prior first second,
  0 < evidence prior first -> 0 < evidence prior (fun h => first h * second h) ->
  posterior (posterior (map prior hs) (map first hs)) (map second hs)
  = posterior (map prior hs) (map (fun h => first h * second h) hs).
Proof.
  intros prior first second H1 H2. rewrite !posterior_is_updated. apply map_ext. intros h.
  assert (E : evidence (updated prior first) second
              = / evidence prior first * evidence prior (fun h => first h * second h)).
  { unfold evidence at 1 3. rewrite <- sum_scale. apply sum_ext. intros. unfold updated. field. lra. }
  unfold updated at 1. rewrite E. unfold updated. field. lra.
Qed.
End Hypotheses.

(* Wherever p(y) > 0, p(x, y) = p(x) p(y) says the same as p(x | y) = p(x). *)
Theorem independence_forms : forall pxy px py, 0 < py -> (pxy = px * py <-> pxy / py = px).
Proof. intros pxy px py H. split; intros E; [rewrite E | rewrite <- E]; field; lra. Qed.

Theorem binomial_masses_sum_to_one : forall n p, sum_f_R0 (fun k => binomial_mass k n p) n = 1.
Proof. intros. unfold binomial_mass. rewrite <- binomial. replace (p + (1 - p)) with 1 by lra. apply pow1. Qed.

(* One more toss: k + 1 heads come from k + 1 heads and a tail, or from k heads and a head. *)
Theorem binomial_adds_a_bernoulli : forall n k p, (k < n)%nat ->
  binomial_mass (S k) (S n) p
  = binomial_mass (S k) n p * bernoulli_mass 0 p + binomial_mass k n p * bernoulli_mass 1 p.
Proof.
  intros n k p H. unfold binomial_mass, bernoulli_mass. rewrite <- pascal by assumption. cbn [Nat.sub].
  replace (n - k)%nat with (S (n - S k)) by lia. simpl. ring.
Qed.
